#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace stillpoint {

/// What happens too often for an event each time. The totals are announced when the run ends.
enum class Counter : std::uint64_t {
    Allocated, ///< in bytes
    Searches,  ///< of the free list
    ChunksSearched,
    LongestSearch,
    FragmentationFailures,
    PromotionFailures,
    PreservedMarks,
    StackWords, ///< that a collection looked at
    FalseRoots,
    ClearedReferences,
    Finalizable,
    UnloadedClasses,
    CountUpdates,
    ContendedUpdates, ///< stepped only
    LongestCascade,   ///< in objects
    Leaked,           ///< likewise
};
inline constexpr std::size_t counterCount = 16;

/// Each thread has its own, so that counting costs no atomic instruction.
class Counters {
public:
    [[nodiscard]] std::int64_t operator[](Counter counter) const {
        return values_[static_cast<std::size_t>(counter)];
    }

    void add(Counter counter, std::int64_t amount = 1) {
        std::int64_t& value = values_[static_cast<std::size_t>(counter)];
        const bool record = counter == Counter::LongestSearch || counter == Counter::LongestCascade;
        value = record ? std::max(value, amount) : value + amount;
    }

private:
    std::array<std::int64_t, counterCount> values_{};
};

} // namespace stillpoint
