// The subcommands. Each returns the exit status, or throws BadInput.
#pragma once

#include "sim/exchange/opened.hpp"

#include <filesystem>

namespace stillpoint {

inline constexpr int failedStatus = 1;
inline constexpr int badInputStatus = 2;

/// The command line as it was typed. Each subcommand takes some of these.
struct Arguments {
    std::string file;
    std::vector<std::string> paths;
    std::vector<std::string> set;
    Assignments flags; ///< what `java`'s flags come to
    std::vector<std::string> unmodelledFlags;
    JavaOptions java;
    std::vector<std::string> vary;
    std::string variant;
    std::string round;
    std::string duration;
    std::string report;
    std::string csv;
    std::string trace;
    std::string record;
    std::vector<std::string> with;
    std::string output;
    std::string at;
    std::string size = "1600x900";
    std::string language;
    std::string repeats;
    std::string every;
    std::string theme;
    std::string pane;
    std::string stop;
    std::string switches;
    std::string random;
    std::string within;
    std::string roster;
    std::string count;
    std::vector<std::string> students;
    bool handout = false;
    bool presenter = false;
    bool compare = false;
    bool sweep = false;
    bool hotSpot = false;

    /// `FILE`. What its user should know goes to standard error.
    [[nodiscard]] Opened open() const;
    /// `--round`, `--variant`, `java`'s flags and `--set`, in that order.
    [[nodiscard]] Assignments assignments(const Lesson& lesson) const;
    [[nodiscard]] Assignments settings() const;
    [[nodiscard]] const Variant& chosenRound(const Lesson& lesson) const;
    [[nodiscard]] std::optional<Duration> limit() const;
    [[nodiscard]] std::optional<Language> chosenLanguage() const;
    [[nodiscard]] std::optional<bool> wantsDark() const;
    /// An option's value, which knows where it came from.
    [[nodiscard]] static Token optionValue(std::string_view option, const std::string& value);
};

/// The files under a folder that are `wanted` and not hidden, in order. Anything else stands for itself.
[[nodiscard]] std::vector<std::string>
filesIn(const std::string& path, const std::function<bool(const std::filesystem::path&)>& wanted);

using Command = int (*)(const Arguments&);

/// The command of that name, or with none, the window. A program that does not have these becomes the one that does,
/// with the same command line.
[[nodiscard]] Command commandWithWidgets(std::string_view name, char** argv);

int exploreCommand(const Arguments& arguments);
int worksheetCommand(const Arguments& arguments);
int gradeCommand(const Arguments& arguments);
int runCommand(const Arguments& arguments);
int logCommand(const Arguments& arguments);
int compareCommand(const Arguments& arguments);
int sweepCommand(const Arguments& arguments);
int checkCommand(const Arguments& arguments);
int renderCommand(const Arguments& arguments);
int windowCommand(const Arguments& arguments);

} // namespace stillpoint
