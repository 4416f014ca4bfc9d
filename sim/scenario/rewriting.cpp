#include "sim/scenario/rewriting.hpp"

#include <nlohmann/json.hpp>

namespace stillpoint {

namespace {

std::string literalFor(const std::string& value) {
    const nlohmann::json bare = nlohmann::json::parse(value, nullptr, false);
    return bare.is_number_integer() || bare.is_boolean() ? bare.dump() : nlohmann::json(value).dump();
}

void addMember(std::string& text, const Json& object, const std::string& member) {
    if (object.items.empty()) {
        text.insert(object.begin + 1, member);
    } else {
        text.insert(object.items.back().end, ", " + member);
    }
}

} // namespace

std::string withSettings(std::string text, const Assignments& assignments) {
    for (const auto& [key, value] : assignments) {
        if (!isSetting(key.text)) {
            continue;
        }
        const Json scenario = Json::parse(text, "the scenario");
        static_cast<void>(scenario.object("a scenario"));
        static_cast<void>(scenario.objectAt("vm"));
        const std::string member = std::format("\"{}\": {}", key.text, literalFor(value.text));
        if (const Json* vm = scenario.find("vm"); vm == nullptr) {
            text.insert(scenario.begin + 1,
                        std::format("\n  \"vm\": {{{}}}{}", member, scenario.items.empty() ? "" : ","));
        } else if (const Json* old = vm->find(key.text)) {
            text.replace(old->begin, old->end - old->begin, literalFor(value.text));
        } else {
            addMember(text, *vm, member);
        }
    }
    return text;
}

} // namespace stillpoint
