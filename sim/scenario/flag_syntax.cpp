#include "sim/scenario/flag_syntax.hpp"

#include "sim/scenario/unmodelled_flags.hpp"

#include <charconv>

namespace stillpoint {
namespace {

constexpr std::string_view optionPrefix = "-XX:";
constexpr std::string_view eitherSign = "±";
/// The value of these follows with nothing between, and has this placeholder if it is a number.
constexpr std::array<Choice<std::string_view>, 7> prefixes{{{"-Xmx", "SIZE"},
                                                            {"-Xms", "SIZE"},
                                                            {"-Xmn", "SIZE"},
                                                            {"-Xss", "SIZE"},
                                                            {"-Xloggc:", ""},
                                                            {"-Xlog:", ""},
                                                            {"-D", ""}}};
constexpr std::array<Choice<std::string_view>, 3> synonyms{
    {{"-enableassertions", "-ea"}, {"-disableassertions", "-da"}, {"-Xlog", "-Xlog:"}}};

struct ModelledFlag {
    std::string_view name;
    std::string_view placeholder;
    const Setting* setting = nullptr;
};

std::vector<ModelledFlag> modelledFlags() {
    std::vector<ModelledFlag> flags;
    for (const Setting& setting : settingsTable()) {
        for (std::string_view spelling : setting.javaFlags) {
            for (const std::string_view prefix : {optionPrefix, eitherSign}) {
                spelling.remove_prefix(spelling.starts_with(prefix) ? prefix.size() : 0);
            }
            const std::size_t equals = spelling.find('=');
            flags.push_back({spelling.substr(0, equals),
                             equals == std::string_view::npos ? "" : spelling.substr(equals + 1), &setting});
        }
    }
    return flags;
}

[[noreturn]] void rejectUnknown(const Flag& flag) {
    for (std::size_t at = 0; at < flag.word.text.size(); ++at) {
        if (const std::string why = explainLookAlike(flag.word.text.substr(at)); !why.empty()) {
            flag.word.reject(why);
        }
    }
    std::vector<std::string> known = namesOf(modelledFlags());
    known.append_range(namesOf(unmodelledFlags()));
    const bool isOption = flag.word.text.starts_with(optionPrefix);
    std::erase_if(known, [&](const std::string& name) {
        return name.ends_with('*') || name.starts_with('-') == isOption;
    });
    if (!isOption && sameWord(flag.word.text.substr(0, 3), "-XX")) {
        flag.word.reject("such an option is written -XX:+Name, -XX:-Name or -XX:Name=value");
    }
    const std::string stem =
        isOption ? flag.name : flag.name.substr(0, flag.name.find_first_of("0123456789="));
    flag.word.reject(std::format("unknown flag \"{}\"{}", flag.name, suggest(stem, known)));
}

Flag splitOption(const Token& word) {
    const std::string rest = word.text.substr(optionPrefix.size());
    if (rest.starts_with('+') || rest.starts_with('-')) {
        return {word, rest.substr(1, rest.find('=') - 1), rest.starts_with('+') ? "true" : "false"};
    }
    const std::size_t equals = rest.find('=');
    return {word, rest.substr(0, equals), equals == std::string::npos ? "" : rest.substr(equals + 1)};
}

Flag splitLauncherFlag(const Token& word) {
    const auto* synonym = std::ranges::find(synonyms, word.text, &Choice<std::string_view>::name);
    const std::string text = synonym != synonyms.end() ? std::string{synonym->value} : word.text;
    const auto* prefix =
        std::ranges::find_if(prefixes, [&](const auto& one) { return text.starts_with(one.name); });
    return prefix != prefixes.end()
               ? Flag{word, std::string{prefix->name}, text.substr(prefix->name.size()), prefix->value}
               : Flag{word, text, "true"};
}

void checkForm(const Flag& option) {
    const bool hasValue = option.word.text.contains('=');
    const bool hasSign = !option.word.text.substr(optionPrefix.size()).starts_with(option.name);
    if (option.placeholder.empty() && (hasValue || !hasSign)) {
        option.word.reject(std::format("{0} is on or off; write -XX:+{0} or -XX:-{0}", option.name));
    }
    if (!option.placeholder.empty() && (hasSign || !hasValue)) {
        option.word.reject(
            std::format("{0} takes a value; write -XX:{0}={1}", option.name, option.placeholder));
    }
}

} // namespace

Flag Flag::parse(const Token& word) {
    const bool isOption = word.text.starts_with(optionPrefix);
    Flag flag = isOption ? splitOption(word) : splitLauncherFlag(word);
    if (flag.name.starts_with('-') == isOption) {
        rejectUnknown(flag);
    }
    static const std::vector<ModelledFlag> modelled = modelledFlags();
    const auto found = std::ranges::find(modelled, flag.name, &ModelledFlag::name);
    const UnmodelledFlag* unmodelled = findUnmodelled(flag.name);
    if (found != modelled.end()) {
        flag.setting = found->setting;
        flag.placeholder = isOption ? found->placeholder : flag.placeholder;
    } else if (unmodelled == nullptr) {
        rejectUnknown(flag);
    }
    using enum UnmodelledFlag::Verdict;
    if (isOption &&
        (unmodelled == nullptr || unmodelled->verdict == AlwaysOn || unmodelled->verdict == AlwaysOff)) {
        checkForm(flag);
    }
    if (!flag.placeholder.empty()) {
        static_cast<void>(flag.number()); // a mistake is one even if a later flag overrides it
    }
    return flag;
}

std::int64_t Flag::number() const {
    const bool hexadecimal = sameWord(value.substr(0, 2), "0x");
    const char* const last = value.data() + value.size();
    std::uint64_t amount = 0;
    const auto [end, error] =
        std::from_chars(value.data() + (hexadecimal ? 2 : 0), last, amount, hexadecimal ? 16 : 10);
    static constexpr std::array<std::string_view, 5> units{"", "k", "m", "g", "t"};
    const std::string_view written{end, last};
    const auto* unit =
        std::ranges::find_if(units, [&](std::string_view one) { return sameWord(one, written); });
    if (error == std::errc::invalid_argument || unit == units.end()) {
        word.reject(std::format("{} takes {}, not \"{}\"", name,
                                placeholder == "SIZE" ? "a size such as 512k, 20M or 1g" : "a whole number",
                                value));
    }
    constexpr std::uint64_t largest = std::uint64_t{1} << 50;
    const auto shift = 10 * (unit - units.begin());
    if (error != std::errc{} || amount > largest >> shift) {
        word.reject(std::format("\"{}\" is too large for {}", value, name));
    }
    return static_cast<std::int64_t>(amount << shift);
}

} // namespace stillpoint
