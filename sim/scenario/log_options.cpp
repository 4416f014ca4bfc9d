// The syntax is HotSpot's: selections[:output[:decorators[:options]]].
#include "sim/scenario/log_options.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace stillpoint {
namespace {

using Remarks = std::vector<std::string>;

// So that a tag for which we have no lines can be told from a misspelt one.
constexpr std::string_view hotSpotTags =
    "gc safepoint age alloc annotation arguments attach barrier biasedlocking blocks bot cds class "
    "classhisto "
    "cleanup codecache compaction compilation container coops cpu cset deoptimization ergo exceptions exit "
    "finalizer free freelist handshake heap humongous ihop init inlining install interpreter jfr jit jni "
    "jvmti "
    "liveness load loader logging mark marking metadata metaspace mmu module monitorinflation nmethod nmt "
    "numa "
    "oom oopmap oops oopstorage os pagesize path periodic phases plab promotion ref refine region reloc "
    "remset "
    "resolve scavenge stackbarrier stacktrace start startup startuptime stats stringdedup stringtable "
    "survivor "
    "suspend sweep symboltable task thread time timer tlab unload verification verify vmoperation vmthread";

struct DecoratorName {
    std::string_view name;
    std::string_view abbreviation;
    std::optional<Decorator> value;
};

constexpr std::array<DecoratorName, 12> decoratorNames{{{"time", "t", Decorator::LocalTime},
                                                        {"utctime", "utc", Decorator::UtcTime},
                                                        {"uptime", "u", Decorator::Uptime},
                                                        {"timemillis", "tm", Decorator::TimeMillis},
                                                        {"uptimemillis", "um", Decorator::UptimeMillis},
                                                        {"timenanos", "tn", Decorator::TimeNanos},
                                                        {"uptimenanos", "un", Decorator::UptimeNanos},
                                                        {"hostname", "hn", std::nullopt},
                                                        {"pid", "p", Decorator::Pid},
                                                        {"tid", "ti", std::nullopt},
                                                        {"level", "l", Decorator::Level},
                                                        {"tags", "tg", Decorator::Tags}}};

std::vector<std::string> partsOf(std::string_view text, char separator) {
    return text | std::views::split(separator) | std::ranges::to<std::vector<std::string>>();
}

LogOutput outputTo(LogTarget target, LogLevel level) {
    LogOutput output{std::move(target), {}, {Decorator::Uptime, Decorator::Level, Decorator::Tags}};
    output.levels.fill(level);
    return output;
}

/// The four parts of an option. A file's name may be in quotes, and hold colons there.
std::array<std::string, 4> fieldsOf(const Token& option) {
    std::array<std::string, 4> fields;
    std::size_t field = 0;
    bool quoted = false;
    for (const char character : option.text) {
        if (character == '"') {
            quoted = !quoted;
        } else if (character == ':' && !quoted && field + 1 < fields.size()) {
            ++field;
        } else {
            fields[field] += character;
        }
    }
    if (quoted) {
        option.reject("the file's name lacks its closing quote");
    }
    return fields;
}

LogTarget targetNamed(const Token& name) {
    constexpr std::string_view prefix = "file=";
    if (name.text.empty() || name.text == "stdout" || name.text == "stderr") {
        return {name.text == "stderr" ? LogTarget::Kind::StandardError : LogTarget::Kind::StandardOutput};
    }
    if (name.text.starts_with(prefix)) {
        return LogTarget::file({name.text.substr(prefix.size()), name.origin});
    }
    if (name.text.contains('=')) {
        name.reject(std::format("a log goes to stdout, stderr or file=PATH, not \"{}\"", name.text));
    }
    return LogTarget::file(name);
}

std::set<std::string> tagsIn(const Token& combination) {
    static const std::vector<std::string> known = partsOf(hotSpotTags, ' ');
    std::set<std::string> tags;
    for (const std::string& tag : partsOf(combination.text, '+')) {
        if (!std::ranges::contains(known, tag)) {
            combination.reject(std::format("unknown log tag \"{}\"{}", tag, suggest(tag, known)));
        }
        tags.insert(tag);
    }
    return tags;
}

/// Obeys tag[+tag...][*][=level], and says whether we have such lines, or none are wanted.
bool select(const Token& selection, LogOutput& output) {
    const std::size_t equals = selection.text.find('=');
    const LogLevel level = equals == std::string::npos
                               ? LogLevel::Info
                               : Token{selection.text.substr(equals + 1), selection.origin}
                                     .among("log level", logLevelNames)
                                     .value;
    std::string combination = boost::to_lower_copy(selection.text.substr(0, equals), std::locale::classic());
    combination = combination == "all" ? "*" : combination;
    if (combination.empty()) {
        selection.reject("a log's selection needs a tag, as in gc,safepoint");
    }
    const bool wildcard = combination.ends_with('*');
    const std::set<std::string> wanted =
        tagsIn({combination.substr(0, combination.size() - (wildcard ? 1 : 0)), selection.origin});
    bool matched = false;
    for (const auto& [name, tags] : logTagNames) {
        const std::set<std::string> has{std::from_range, partsOf(name, ',')};
        if (wildcard ? std::ranges::includes(has, wanted) : has == wanted) {
            output.levels[static_cast<std::size_t>(tags)] = level;
            matched = true;
        }
    }
    return matched || level >= LogLevel::Warning;
}

std::set<Decorator> decoratorsIn(const Token& list, Remarks& remarks) {
    if (list.text.empty()) {
        return outputTo({}, LogLevel::Off).decorators;
    }
    std::set<Decorator> decorators;
    for (const std::string& word : partsOf(sameWord(list.text, "none") ? "" : list.text, ',')) {
        const auto* abbreviated = std::ranges::find(decoratorNames, word, &DecoratorName::abbreviation);
        const DecoratorName decorator = abbreviated != decoratorNames.end()
                                            ? *abbreviated
                                            : Token{word, list.origin}.among("decorator", decoratorNames);
        if (decorator.value) {
            decorators.insert(*decorator.value);
        } else {
            remarks.push_back(
                std::format("the decorator {} is not modelled, and is left out", decorator.name));
        }
    }
    return decorators;
}

void checkOutputOptions(const Token& list, Remarks& remarks) {
    static constexpr std::array<Choice<bool>, 3> known{
        {{"filecount", true}, {"filesize", true}, {"foldmultilines", false}}};
    bool rotates = false;
    for (const std::string& option : partsOf(list.text, ',')) {
        rotates |= Token{option.substr(0, option.find('=')), list.origin}.among("log option", known).value;
    }
    if (rotates) {
        remarks.emplace_back("rotation is not modelled, so the log is one file");
    }
}

} // namespace

LogTarget LogTarget::file(const Token& name) {
    if (name.text.empty()) {
        name.reject("the log's file needs a name, such as gc.log");
    }
    if (name.origin.line != 0) {
        name.reject(
            "a scenario may not write to a file; log to standard output here, or name the file on the "
            "command line");
    }
    return {Kind::File, name.text};
}

std::vector<LogOutput> LogOptions::usualOutputs() {
    return {outputTo({}, LogLevel::Warning)};
}

std::vector<std::string> LogOptions::configure(const Token& option) {
    if (option.text == "disable") {
        outputs.clear();
        return {};
    }
    if (option.text == "async") {
        return {}; // no thread of the program ever waits for a line to be written
    }
    const auto [selections, name, decorators, outputOptions] = fieldsOf(option);
    const LogTarget target = targetNamed({name, option.origin});
    const auto found = std::ranges::find(outputs, target, &LogOutput::target);
    LogOutput& output =
        found != outputs.end() ? *found : outputs.emplace_back(outputTo(target, LogLevel::Off));
    Remarks remarks;
    for (const std::string& selection : partsOf(selections.empty() ? "all" : selections, ',')) {
        if (!select({selection, option.origin}, output)) {
            remarks.push_back(std::format("{} is not modelled, and logs nothing", selection));
        }
    }
    output.decorators = decoratorsIn({decorators, option.origin}, remarks);
    checkOutputOptions({outputOptions, option.origin}, remarks);
    return remarks;
}

bool LogOptions::any() const {
    return print.any() || reportsTimeouts || std::ranges::any_of(outputs, [](const LogOutput& output) {
               return std::ranges::min(output.levels) < LogLevel::Warning;
           });
}

std::vector<std::string> LogOptions::files() const {
    std::set<std::string> paths{print.target.path};
    for (const LogOutput& output : outputs) {
        paths.insert(output.target.path);
    }
    paths.erase("");
    return {std::from_range, paths};
}

} // namespace stillpoint
