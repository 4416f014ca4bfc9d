#pragma once

#include "core/event/vocabulary.hpp"

namespace stillpoint {

struct Extent {
    Address start = 0;
    Address end = 0;

    static Extent of(Ref object, Address bytes) { return {addressOf(object), addressOf(object) + bytes}; }
    [[nodiscard]] Address size() const { return end - start; }
    [[nodiscard]] bool contains(Address address) const { return address - start < size(); }
};

} // namespace stillpoint
