#include "sim/exchange/log/log_summary.hpp"

#include "sim/exchange/log/log_findings.hpp"
#include "sim/exchange/plain_text.hpp"
#include "sim/scenario/quantities.hpp"

#include <algorithm>
#include <format>

namespace stillpoint {

namespace {

struct PauseGroup {
    PauseLog::Name name = PauseLog::unnamed;
    std::int64_t count = 0;
    double total = 0;
    double longest = 0;
    double reaching = 0;
    bool split = true; ///< whether each gave its time to safepoint

    void add(const PauseLog::Entry& pause, Time waited) {
        ++count;
        total += static_cast<double>(pause.total);
        longest = std::max(longest, static_cast<double>(pause.total));
        reaching += static_cast<double>(waited);
        split = split && waited != PauseLog::unknown;
    }

    [[nodiscard]] std::string times() const {
        return std::format("{:>10} {:>10} {:>13}", formatNanoseconds(total),
                           split ? formatNanoseconds(reaching) : "-",
                           split ? formatNanoseconds(total - reaching) : "-");
    }
};

Time reachingOf(const PauseLog::Safepoint& safepoint) {
    return safepoint.reaching;
}

Time reachingOf(const PauseLog::Collection& /*collection*/) {
    return PauseLog::unknown;
}

template <class Pauses> std::string tabulate(const Pauses& pauses, const PauseLog& log) {
    constexpr std::size_t mostGroups = 30;
    constexpr std::size_t mostRanked = 5;
    constexpr std::string_view heads = "     total   reaching  at safepoint";

    PauseGroup all;
    std::vector<PauseGroup> groups(log.names.size());
    for (const auto& pause : pauses) {
        all.add(pause, reachingOf(pause));
        groups[pause.name].name = pause.name;
        groups[pause.name].add(pause, reachingOf(pause));
    }
    std::erase_if(groups, [](const PauseGroup& group) { return group.count == 0; });
    std::ranges::stable_sort(groups, std::greater{}, &PauseGroup::total);
    groups.resize(std::min(groups.size(), mostGroups));

    std::string text = std::format("\n{:>9} {} {:>10}  operation\n", "count", heads, "longest");
    const auto addRow = [&](const PauseGroup& group, const std::string& name) {
        text += std::format("{:>9} {} {:>10}  {}\n", group.count, group.times(),
                            formatNanoseconds(group.longest), oneLine(name));
    };
    for (const PauseGroup& group : groups) {
        addRow(group, log.names[group.name]);
    }
    addRow(all, "(all)");

    std::vector<typename Pauses::value_type> worst(std::min(pauses.size(), mostRanked));
    std::ranges::partial_sort_copy(pauses, worst, std::greater{}, &PauseLog::Entry::total,
                                   &PauseLog::Entry::total);
    text += std::format("\nThe worst pauses:\n{:>9} {} {:>13}  operation\n", "line", heads, "at");
    for (const auto& pause : worst) {
        PauseGroup one;
        one.add(pause, reachingOf(pause));
        text += std::format("{:>9} {} {:>13}  {}\n", pause.line, one.times(),
                            log.timed ? std::format("{:.3f} s", static_cast<double>(pause.at) / 1e9) : "-",
                            oneLine(log.names[pause.name]));
    }
    return text;
}

} // namespace

std::string summaryOf(const PauseLog& log) {
    const auto countOf = [&](std::optional<CollectionKind> kind) {
        return std::ranges::count(log.collections, kind, &PauseLog::Collection::kind);
    };
    std::string text =
        std::format("{}; the collector's pauses: {} young, {} full, {} in concurrent cycles\n",
                    counted(std::ssize(log.safepoints), "safepoint"), countOf(CollectionKind::Young),
                    countOf(CollectionKind::Full), countOf({}));
    if (log.safepoints.empty()) {
        text += "These are the collector's own times, without the time to safepoint. For that, add "
                "-Xlog:safepoint,\nor up to JDK 8, -XX:+PrintGCApplicationStoppedTime.\n" +
                tabulate(log.collections, log);
    } else {
        text += tabulate(log.safepoints, log);
    }
    for (const LogFinding& finding : findingsIn(log)) {
        text += std::format("\nLine {}. {}\n  The lesson: stillpoint {}\n", finding.line,
                            oneLine(finding.text), finding.lesson);
    }
    return text;
}

} // namespace stillpoint
