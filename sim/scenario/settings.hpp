// The one table of settings. It serves the `vm` key, `--set`, `--vary`, `java`'s flags and the reference page.
#pragma once

#include "core/vm/vm_options.hpp"
#include "sim/scenario/json.hpp"
#include "sim/scenario/log_options.hpp"
#include "sim/scenario/names.hpp"
#include <map>

namespace stillpoint {

/// KEY=VALUE, for a setting or a parameter.
struct Assignment {
    Token key;
    Token value;

    /// From the command line, where `option` is the option's name.
    static Assignment parse(std::string_view option, std::string_view text);
    static Assignment of(std::string_view key, std::string_view value);
};

/// Of two for one key, the later holds, unless it adds to a list.
using Assignments = std::vector<Assignment>;

[[nodiscard]] Assignments readAssignments(std::span<const Json> members);
[[nodiscard]] Assignments operator+(Assignments first, const Assignments& then);

struct Settings {
    /// The defaults, then the model's preset, then the assignments. Throws BadInput.
    explicit Settings(const Assignments& assignments);

    ClockKind clock{};
    Time tick{};
    Model model{};
    std::uint64_t deal = 0;
    std::optional<Tier> tier;
    VmOptions vm;
    LogOptions log;
    // As they were given. `vm` has them in ticks.
    Duration cleanupInterval;
    Duration softRefLifetime;
    /// The lines that gain or lose a poll, and who said so: they can be checked only against a program.
    std::vector<std::pair<LineName, Origin>> pollEdits;
    /// What each setting was last given, by whoever gave it.
    std::map<std::string_view, std::string> given;
};

struct Setting {
    std::string_view name;
    std::string_view defaultValue; ///< empty if it is unset, or follows the model
    std::string values;
    std::string_view help;
    std::function<void(Settings&, const Token&)> apply;
    std::vector<std::string> choices; ///< if it takes nothing else
    /// What sets it in `java`, as the manual spells it: `-Xss`, `-XX:NewRatio=N`, `-XX:±UseTLAB`.
    std::vector<std::string_view> javaFlags;
    bool isList = false; ///< in the form that lists.hpp describes
};

[[nodiscard]] const std::vector<Setting>& settingsTable();
[[nodiscard]] bool isSetting(std::string_view name);
/// The table in Markdown.
[[nodiscard]] std::string describeSettings();

/// The value of `addPolls` or `removePolls` that names these lines.
[[nodiscard]] std::string describeLines(const std::vector<LineName>& lines);

} // namespace stillpoint
