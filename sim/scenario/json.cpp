#include "sim/scenario/json.hpp"

namespace stillpoint {
namespace {

std::string inQuotes(std::string_view name) {
    return std::format("\"{}\"", name);
}

} // namespace

const Token& Json::scalar(std::string_view what) const {
    if (kind != Kind::Scalar && kind != Kind::String) {
        reject(std::format("{} must be a number or a text", what));
    }
    return value;
}

const Token& Json::string(std::string_view what) const {
    if (kind != Kind::String) {
        reject(std::format("{} must be a text in double quotes", what));
    }
    return value;
}

std::span<const Json> Json::array(std::string_view what) const {
    if (kind != Kind::Array) {
        reject(std::format("{} must be a list in [ ]", what));
    }
    return items;
}

std::span<const Json> Json::object(std::string_view what) const {
    if (kind != Kind::Object) {
        reject(std::format("{} must be an object in {{ }}", what));
    }
    return items;
}

void Json::expectKeys(std::string_view what, const std::vector<std::string>& known) const {
    for (const Json& member : object(what)) {
        const std::string& name = member.key.text;
        if (std::ranges::none_of(known, [&](const std::string& other) { return sameWord(name, other); })) {
            member.key.reject(std::format("unknown key \"{}\" in {}{}", name, what, suggest(name, known)));
        }
        if (find(name) != &member) {
            member.key.reject(std::format("duplicate key \"{}\"; keep one of the two", name));
        }
    }
}

const Json* Json::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(items, [&](const Json& member) { return sameWord(member.key.text, name); });
    return found == items.end() ? nullptr : &*found;
}

const Json& Json::require(std::string_view name, std::string_view what) const {
    const Json* member = find(name);
    if (member == nullptr) {
        reject(std::format("{} needs the key \"{}\"", what, name));
    }
    return *member;
}

std::optional<Token> Json::tokenAt(std::string_view name) const {
    const Json* json = find(name);
    return json != nullptr ? std::optional{json->scalar(std::format("\"{}\"", name))} : std::nullopt;
}

std::span<const Json> Json::arrayAt(std::string_view name) const {
    const Json* member = find(name);
    return member != nullptr ? member->array(inQuotes(name)) : std::span<const Json>{};
}

std::span<const Json> Json::objectAt(std::string_view name) const {
    const Json* member = find(name);
    return member != nullptr ? member->object(inQuotes(name)) : std::span<const Json>{};
}

std::int64_t Json::integerAt(std::string_view name, std::int64_t least, std::int64_t most,
                             std::int64_t otherwise) const {
    const Json* member = find(name);
    return member != nullptr ? member->scalar(inQuotes(name)).integer(inQuotes(name), least, most)
                             : otherwise;
}

} // namespace stillpoint
