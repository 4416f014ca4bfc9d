// What a JVM's log says about its pauses, and nothing that it does not say. Times are in nanoseconds.
#pragma once

#include "core/event/vocabulary.hpp"
#include "core/platform/clock.hpp"

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace stillpoint {

struct PauseLog {
    /// An index into `names`.
    using Name = std::uint32_t;
    static constexpr Name unnamed = 0;
    static constexpr std::int64_t unknown = -1;

    struct Entry {
        Time at = 0;
        Time total = 0;
        std::int64_t line = 0;
        Name name = unnamed;
    };

    /// Its total includes the time to safepoint, and any collections.
    struct Safepoint : Entry {
        Time reaching = unknown;
    };

    /// Its total leaves out the time to safepoint, and any other collection.
    struct Collection : Entry {
        std::optional<CollectionKind> kind; ///< none for a pause within a concurrent cycle
        bool requested = false;             ///< by the program or a tool
        std::int64_t usedBefore = unknown;
        std::int64_t usedAfter = unknown;
    };

    // Its pauses are its safepoints, or if it has none, its collections.
    [[nodiscard]] std::size_t pauses() const {
        return safepoints.empty() ? collections.size() : safepoints.size();
    }
    [[nodiscard]] const Entry& pause(std::size_t index) const {
        return safepoints.empty() ? static_cast<const Entry&>(collections[index]) : safepoints[index];
    }
    [[nodiscard]] Time reachingOf(std::size_t index) const {
        return safepoints.empty() ? unknown : safepoints[index].reaching;
    }

    std::vector<std::string> names{"(not named)"};
    std::deque<Safepoint> safepoints;
    std::deque<Collection> collections;
    /// By the safepoint's line: the first thread that a timeout named.
    std::map<std::int64_t, std::string> stragglers;
    /// If not, the pauses are in order, but their `at` means little.
    bool timed = false;

    // Lines that look like safepoint lines.
    std::int64_t unreadable = 0;
    std::int64_t firstUnreadableLine = 0;
    std::string firstUnreadable;
};

} // namespace stillpoint
