// The tenuring threshold.
//
// After a young collection, add up the surviving bytes from age 1 upwards. The first age at which
// the sum passes the target, usually half a survivor space, is the next threshold: objects of that age
// or more will be promoted, which leaves the survivor space room for the next wave.

#pragma once

#include "core/heap/object.hpp"

#include <array>

namespace stillpoint {

/// Bytes, by age.
class AgeTable {
public:
    void add(std::uint32_t age, Address bytes) { bytes_[age] += bytes; }
    [[nodiscard]] Address operator[](std::uint32_t age) const {
        return age < bytes_.size() ? bytes_[age] : 0;
    }

    [[nodiscard]] static Address target(Address survivorSpace, std::uint32_t percent) {
        return survivorSpace * percent / 100 / objectAlignment * objectAlignment;
    }

    [[nodiscard]] std::uint32_t threshold(Address target, std::uint32_t most) const {
        Address sum = 0;
        for (std::uint32_t age = 1; age < most; ++age) {
            sum += bytes_[age];
            if (sum > target) {
                return age;
            }
        }
        return most;
    }

private:
    std::array<Address, MarkWord::maxAge + 1> bytes_{};
};

} // namespace stillpoint
