#include "app/commands.hpp"

namespace stillpoint {
namespace {

constexpr std::array<Choice<Language>, 2> languageNames{
    {{"en", Language::English}, {"zh", Language::Chinese}}};

} // namespace

Token Arguments::optionValue(std::string_view option, const std::string& value) {
    return {value, Origin::named(fmt::format("{} {}", option, value))};
}

Assignments Arguments::settings() const {
    Assignments assignments;
    for (const std::string& text : set) {
        assignments.push_back(Assignment::parse("--set", text));
    }
    return assignments;
}

const Variant& Arguments::chosenRound(const Lesson& lesson) const {
    return optionValue("--round", round).among("round", lesson.rounds);
}

Assignments Arguments::assignments(const Lesson& lesson) const {
    return (round.empty() ? Assignments{} : chosenRound(lesson).assignments) +
           (variant.empty()
                ? Assignments{}
                : optionValue("--variant", variant).among("variant", lesson.variants).assignments) +
           settings();
}

std::optional<Duration> Arguments::limit() const {
    return duration.empty() ? std::nullopt
                            : std::optional{Duration::parse(optionValue("--for", duration), "the duration")};
}

std::optional<Language> Arguments::chosenLanguage() const {
    return language.empty()
               ? std::nullopt
               : std::optional{optionValue("--lang", language).among("language", languageNames).value};
}

std::optional<bool> Arguments::wantsDark() const {
    static constexpr std::array<Choice<bool>, 2> themes{{{"light", false}, {"dark", true}}};
    return theme.empty() ? std::nullopt
                         : std::optional{optionValue("--theme", theme).among("theme", themes).value};
}

} // namespace stillpoint
