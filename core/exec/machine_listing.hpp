#pragma once

#include "core/event/vocabulary.hpp"
#include "core/platform/clock.hpp"

#include <vector>

namespace stillpoint {

/// The machine instructions from `start` to the start of the next range.
struct CodeRange {
    std::uint32_t start = 0;
    Site site;
    enum class Kind : std::uint8_t {
        Stub,    ///< shared by all methods
        Padding, ///< before a loop's head
        Prologue,
        SlowPath,
        Sequence,   ///< the site's instruction; only at its start does the site's map describe it
        Arithmetic, ///< the site's instruction, which touches no reference: the map holds throughout
    } kind = Kind::Stub;

    [[nodiscard]] bool isInstruction() const { return kind >= Kind::Sequence; }
};

/// A run's generated code as it was made, with no trap planted.
struct MachineListing {
    std::vector<std::uint8_t> bytes;
    std::vector<CodeRange> ranges;    ///< in order; the last marks the end
    std::vector<Time> generationTime; ///< by CodeId, in nanoseconds
};

} // namespace stillpoint
