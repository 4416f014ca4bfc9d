// Classes, and the map of reference fields that each carries.
//
// The class map says where an object keeps its references, so it serves for tracing from object to
// object. It finds no roots: those come from the maps of frames (oop_map.hpp).
#pragma once

#include "core/event/vocabulary.hpp"

#include <string>
#include <vector>

namespace stillpoint {

using ClassId = std::uint32_t;

// An object starts as in 64-bit HotSpot with compressed pointers: an 8-byte mark word, a 4-byte
// class and, in an array, a 4-byte length.
inline constexpr std::uint32_t classOffset = 8;
inline constexpr std::uint32_t firstFieldOffset = 12;
inline constexpr std::uint32_t lengthOffset = 12;
inline constexpr std::uint32_t firstElementOffset = 16;

constexpr Address alignUp(Address bytes, Address alignment = objectAlignment) {
    return (bytes + alignment - 1) / alignment * alignment;
}

/// Reference fields that lie side by side.
struct ReferenceRun {
    std::uint32_t offset = 0;
    std::uint32_t count = 0;
};

struct Field {
    std::string name;
    std::uint32_t offset = 0;
};

struct ClassInfo {
    enum class Shape : std::uint8_t { Instance, ReferenceArray, PrimitiveArray };

    std::string name; ///< of an array class, its element's
    Shape shape = Shape::Instance;
    std::uint32_t baseSize = firstElementOffset; ///< all of an instance, or an array's header
    std::uint32_t elementSize = 0;
    std::vector<Field> fields;
    std::vector<ReferenceRun> referenceMap;

    [[nodiscard]] bool isArray() const { return shape != Shape::Instance; }
    [[nodiscard]] Address sizeFor(std::uint32_t length) const {
        return alignUp(baseSize + (Address{elementSize} * length));
    }

    /// An instance class with these reference fields, as small as it can be.
    static ClassInfo instance(std::string name, const std::vector<std::string>& references);
};

constexpr std::uint32_t elementOffset(std::int64_t index) {
    return firstElementOffset + static_cast<std::uint32_t>(index * sizeof(Ref));
}

} // namespace stillpoint
