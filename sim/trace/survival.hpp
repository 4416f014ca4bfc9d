// Do objects die young? Each young collection counts how many bytes of each age it found, and how many
// of those it had to copy.
//
// - The weak generational hypothesis: most objects die young. We say that it holds if less than half of
//   what is allocated survives its first collection.
// - The strong one: the older an object is, the less likely it is to die. We say that it holds if,
//   leaving age 0 to the weak one, the older half of the ages survives better than the younger.

#pragma once

#include "core/heap/object.hpp"
#include "sim/scenario/quantities.hpp"

#include <array>
#include <vector>

namespace stillpoint {

enum class Hypothesis : std::uint8_t { Untested, Holds, Fails };
inline constexpr std::array<Choice<Hypothesis>, 3> hypothesisNames{
    {{"untested", Hypothesis::Untested}, {"holds", Hypothesis::Holds}, {"fails", Hypothesis::Fails}}};

struct Survival {
    /// In bytes, over all young collections.
    struct Cohort {
        Address found = 0;
        Address survived = 0;

        [[nodiscard]] double rate() const {
            return static_cast<double>(survived) / static_cast<double>(found);
        }
    };

    [[nodiscard]] Hypothesis weak() const;
    [[nodiscard]] Hypothesis strong() const;

    std::array<Cohort, MarkWord::maxAge + 1> byAge{};
};

} // namespace stillpoint
