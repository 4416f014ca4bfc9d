#include "app/commands.hpp"
#include "app/progress_bar.hpp"
#include "sim/exchange/log/log_file.hpp"
#include "sim/exchange/log/logged_run.hpp"
#include "sim/exchange/summary.hpp"

#include <print>

namespace stillpoint {
namespace {

constexpr std::array<Choice<Language>, 2> languageNames{
    {{"en", Language::English}, {"zh", Language::Chinese}}};

} // namespace

std::vector<std::string> filesIn(const std::string& path,
                                 const std::function<bool(const std::filesystem::path&)>& wanted) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<std::string> files;
    for (fs::recursive_directory_iterator entry{path, fs::directory_options::skip_permission_denied};
         entry != end(entry); ++entry) {
        // Such as .git, or the "._name.json" that macOS leaves on a USB stick.
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(error) && wanted(entry->path())) {
            files.push_back(entry->path().string());
        }
    }
    std::ranges::sort(files);
    return files;
}

Opened Arguments::open() const {
    Opened opened{file, java, ProgressBar{}.listener()};
    opened.scenario.unmodelledFlags = unmodelledFlags;
    const Recorded* recorded = opened.recorded.get();
    if (recorded != nullptr && recorded->ending != Recorded::Ending::Whole) {
        std::println(stderr, "warning: {} is {}, and opens up to there: its first {}", file,
                     recorded->ending == Recorded::Ending::CutShort ? "cut short" : "damaged",
                     describeTime(recorded->run->duration(), *recorded->run->tables()));
    } else if (recorded != nullptr && recorded->log() != nullptr && recorded->log()->unreadable > 0) {
        std::println(stderr, "warning: {}: {}", file, describeUnreadable(*recorded->log()));
    }
    return opened;
}

Token Arguments::optionValue(std::string_view option, const std::string& value) {
    return {value, Origin::named(std::format("{} {}", option, value))};
}

Assignments Arguments::settings() const {
    Assignments assignments = flags;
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
