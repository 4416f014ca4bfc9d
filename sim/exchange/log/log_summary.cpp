#include "sim/exchange/log/log_summary.hpp"

#include "sim/exchange/log/log_digest.hpp"
#include "sim/exchange/plain_text.hpp"
#include "sim/scenario/quantities.hpp"

#include <algorithm>
#include <format>
#include <ranges>

namespace stillpoint {

namespace {

std::string timesOf(const PauseGroup& group) {
    return std::format("{:>10} {:>10} {:>13}", formatNanoseconds(group.total),
                       group.split ? formatNanoseconds(group.reaching) : "-",
                       group.split ? formatNanoseconds(group.total - group.reaching) : "-");
}

std::string tabulate(const LogDigest& digest, const PauseLog& log) {
    constexpr std::size_t mostGroups = 30;
    constexpr std::size_t mostRanked = 5;
    constexpr std::string_view heads = "     total   reaching  at safepoint";

    std::string text = std::format("\n{:>9} {} {:>10}  operation\n", "count", heads, "longest");
    const auto addRow = [&](const PauseGroup& group, const std::string& name) {
        text += std::format("{:>9} {} {:>10}  {}\n", group.count, timesOf(group),
                            formatNanoseconds(group.longest), oneLine(name));
    };
    for (const PauseGroup& group : digest.byOperation | std::views::take(mostGroups)) {
        addRow(group, log.names[group.name]);
    }
    addRow(digest.all, "(all)");

    text += std::format("\nThe worst pauses:\n{:>9} {} {:>13}  operation\n", "line", heads, "at");
    for (const std::size_t index : digest.worst | std::views::take(mostRanked)) {
        const PauseLog::Entry& pause = log.pause(index);
        PauseGroup one;
        one.add(log, index);
        text += std::format("{:>9} {} {:>13}  {}\n", pause.line, timesOf(one),
                            log.timed ? std::format("{:.3f} s", static_cast<double>(pause.at) / 1e9) : "-",
                            oneLine(log.names[pause.name]));
    }
    return text;
}

std::string describeFinding(const LogFinding& finding, const PauseLog& log) {
    switch (finding.kind) {
    case LogFinding::Kind::LongWait:
        return std::format("A long time to safepoint: {} at worst, and 10 ms or more in {} of {}. {}",
                           formatNanoseconds(static_cast<double>(finding.wait)), finding.count,
                           log.safepoints.size(),
                           finding.straggler.empty()
                               ? "The log does not say which thread was late; with -XX:+SafepointTimeout "
                                 "-XX:SafepointTimeoutDelay=10 it would."
                               : std::format("The log names the thread \"{}\".", finding.straggler));
    case LogFinding::Kind::RevocationStorm:
        return std::format("A storm of revocations: {} safepoints revoked a lock's bias within a second.",
                           finding.count);
    case LogFinding::Kind::FullAfterFull: break;
    }
    return std::format(
        "Back-to-back full collections: {} in a row, as when a heap is nearly full of live objects.",
        finding.count);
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
                "-Xlog:safepoint,\nor up to JDK 8, -XX:+PrintGCApplicationStoppedTime.\n";
    }
    const LogDigest digest{log};
    text += tabulate(digest, log);
    for (const LogFinding& finding : digest.findings) {
        text += std::format("\nLine {}. {}\n  The lesson: stillpoint {}\n", finding.line,
                            oneLine(describeFinding(finding, log)), finding.lesson);
    }
    return text;
}

} // namespace stillpoint
