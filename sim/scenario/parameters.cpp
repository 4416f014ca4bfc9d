#include "sim/scenario/parameters.hpp"

#include "sim/scenario/words.hpp"

namespace stillpoint {
namespace {

void validate(Parameter& parameter) {
    if (parameter.range) {
        parameter.value.text = std::to_string(
            parameter.value.integer(parameter.name, parameter.range->first, parameter.range->second));
    }
    if (!parameter.choices.empty()) {
        const auto found = std::ranges::find_if(parameter.choices, [&](const std::string& choice) {
            return sameWord(choice, parameter.value.text);
        });
        if (found == parameter.choices.end()) {
            parameter.value.reject(std::format("{} must be {}, not \"{}\"", parameter.name,
                                               listOf(parameter.choices), parameter.value.text));
        }
        parameter.value.text = *found;
    }
}

} // namespace

Parameters::Parameters(std::vector<Parameter> declared, const Assignments& assignments)
    : parameters_{std::move(declared)} {
    for (const auto& [key, value] : assignments) {
        if (const auto found = std::ranges::find(parameters_, key.text, &Parameter::name);
            found != parameters_.end()) {
            found->value = value;
        } else if (!isSetting(key.text)) {
            std::vector<std::string> known = namesOf(settingsTable());
            known.append_range(namesOf(parameters_));
            key.reject(
                std::format("unknown setting or parameter \"{}\"{}", key.text, suggest(key.text, known)));
        }
    }
    std::ranges::for_each(parameters_, validate);
}

void Parameters::fillIn(Token& token) const {
    const std::string_view text = token.text;
    std::string filled;
    for (std::size_t at = 0; at < text.size();) {
        // As in Java, a dollar sign within a name is part of it.
        if (text[at] != '$' || (at > 0 && (text[at - 1] & 0x80) == 0 && isNameCharacter(text[at - 1]))) {
            filled += text[at++];
            continue;
        }
        std::size_t end = at + 1;
        while (end < text.size() && text[end] != '$' && isNameCharacter(text[end])) {
            ++end;
        }
        const std::string_view name = text.substr(at + 1, end - at - 1);
        if (const auto found = std::ranges::find(parameters_, name, &Parameter::name);
            found != parameters_.end()) {
            filled += found->value.text;
        } else if (isName(name)) {
            throw BadInput{token.origin.after("\"").after(text.substr(0, at)),
                           std::format("unknown parameter \"{}\" (write $$ for a dollar sign){}", name,
                                       suggest(name, namesOf(parameters_)))};
        } else {
            filled += text.substr(at, end - at);
            end += text.substr(at, 2) == "$$" ? 1 : 0;
        }
        at = end;
    }
    token.text = std::move(filled);
}

void Parameters::fillIn(Json& json) const {
    if (json.kind == Json::Kind::String) {
        fillIn(json.value);
    }
    for (Json& item : json.items) {
        fillIn(item);
    }
}

} // namespace stillpoint
