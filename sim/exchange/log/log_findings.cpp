#include "sim/exchange/log/log_findings.hpp"

#include "sim/exchange/log/log_cursor.hpp"

#include <algorithm>

namespace stillpoint {

namespace {

std::optional<LogFinding> findLongWait(const PauseLog& log) {
    constexpr Time tooLong = 10 * LogCursor::millisecond;
    const auto count = std::ranges::count_if(
        log.safepoints, [](const PauseLog::Safepoint& safepoint) { return safepoint.reaching >= tooLong; });
    if (count == 0) {
        return std::nullopt;
    }
    const auto worst = std::ranges::max_element(log.safepoints, {}, &PauseLog::Safepoint::reaching);
    const auto straggler = log.stragglers.find(worst->line);
    return LogFinding{LogFinding::Kind::LongWait,
                      "counted-loop",
                      worst->line,
                      count,
                      worst->reaching,
                      straggler != log.stragglers.end() ? straggler->second : ""};
}

std::optional<LogFinding> findRevocationStorm(const PauseLog& log) {
    constexpr std::size_t tooMany = 20;
    std::deque<const PauseLog::Safepoint*> lastSecond;
    std::size_t most = 0;
    std::int64_t line = 0;
    for (const PauseLog::Safepoint& safepoint : log.safepoints) {
        if (!log.names[safepoint.name].ends_with("RevokeBias")) {
            continue;
        }
        lastSecond.push_back(&safepoint);
        while (safepoint.at - lastSecond.front()->at > LogCursor::second) {
            lastSecond.pop_front();
        }
        if (lastSecond.size() > most) {
            most = lastSecond.size();
            line = lastSecond.front()->line;
        }
    }
    if (most < tooMany) {
        return std::nullopt;
    }
    return LogFinding{LogFinding::Kind::RevocationStorm, "bias-storm", line, static_cast<std::int64_t>(most)};
}

/// Full collections that nobody asked for, with less time between them than they take.
std::optional<LogFinding> findFullAfterFull(const PauseLog& log) {
    constexpr std::int64_t tooMany = 3;
    const PauseLog::Collection* last = nullptr;
    std::int64_t othersBetween = 0;
    std::int64_t row = 0;
    std::int64_t longest = 0;
    std::int64_t line = 0;
    for (const PauseLog::Collection& collection : log.collections) {
        if (collection.kind != CollectionKind::Full || collection.requested) {
            ++othersBetween;
            continue;
        }
        // Each may come with a young collection that has failed.
        const bool follows =
            last != nullptr && othersBetween <= 1 && collection.at - last->at - last->total <= last->total;
        row = follows ? row + 1 : 1;
        if (row > longest) {
            longest = row;
            line = collection.line;
        }
        last = &collection;
        othersBetween = 0;
    }
    if (longest < tooMany) {
        return std::nullopt;
    }
    return LogFinding{LogFinding::Kind::FullAfterFull, "java-leak", line, longest};
}

} // namespace

std::vector<LogFinding> findingsIn(const PauseLog& log) {
    std::vector<LogFinding> findings;
    for (const auto find : {findLongWait, findRevocationStorm, findFullAfterFull}) {
        if (std::optional<LogFinding> finding = find(log)) {
            findings.push_back(std::move(*finding));
        }
    }
    return findings;
}

} // namespace stillpoint
