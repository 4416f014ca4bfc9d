// The tenuring threshold.
//
// After a young collection, add up the surviving bytes from age 1 upwards. The first age at which
// the sum passes half a survivor space is the next threshold: objects of that age or more will be
// promoted, which leaves the survivor space room for the next wave.
#pragma once

#include "core/heap/object.hpp"

#include <array>

namespace stillpoint {

class AgeTable {
public:
    void add(std::uint32_t age, Address bytes) { bytes_[age] += bytes; }

    [[nodiscard]] std::uint32_t threshold(Address survivorCapacity, std::uint32_t most) const {
        Address sum = 0;
        for (std::uint32_t age = 1; age < most; ++age) {
            sum += bytes_[age];
            if (sum > survivorCapacity / 2) {
                return age;
            }
        }
        return most;
    }

private:
    std::array<Address, MarkWord::maxAge + 1> bytes_{};
};

} // namespace stillpoint
