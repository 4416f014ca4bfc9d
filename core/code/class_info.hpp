// Classes, and the map of reference fields that each carries.
//
// The class map says where an object keeps its references, so it serves for tracing from object to
// object. It finds no roots: those come from the maps of frames (oop_map.hpp).
#pragma once

#include "core/event/vocabulary.hpp"

#include <limits>
#include <string>
#include <vector>

namespace stillpoint {

using ClassId = std::uint32_t;
using MethodId = std::uint32_t;

/// An index into the program's statics.
using StaticId = std::uint32_t;
inline constexpr StaticId noStatic = std::numeric_limits<StaticId>::max();

// An object starts as in 64-bit HotSpot with compressed pointers: an 8-byte mark word, a 4-byte
// class and, in an array, a 4-byte length.
inline constexpr std::uint32_t classOffset = 8;
inline constexpr std::uint32_t firstFieldOffset = 12;
inline constexpr std::uint32_t lengthOffset = 12;
inline constexpr std::uint32_t firstElementOffset = 16;
inline constexpr Address smallestObject = 16;

// The fields of java.lang.ref's classes, which the collector knows.
inline constexpr std::uint32_t referentOffset = 12;
inline constexpr std::uint32_t queueOffset = 16;
inline constexpr std::uint32_t nextQueuedOffset = 20;
inline constexpr std::uint32_t timestampOffset = 24;
inline constexpr std::uint32_t queueHeadOffset = 12;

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
    std::string owner; ///< the class that declares it
};

/// A slot of a class's method table. A subclass has the same slots, and may put its own method in one.
struct MethodSlot {
    std::string name;
    MethodId method = 0;
};

struct ClassInfo {
    enum class Shape : std::uint8_t { Instance, ReferenceArray, PrimitiveArray };
    enum class Role : std::uint8_t { Plain, ReferenceQueue, SoftReference, WeakReference, PhantomReference };

    std::string name; ///< of an array class, its element's
    Shape shape = Shape::Instance;
    Role role = Role::Plain;
    bool finalizable = false;
    bool internal = false;      ///< the class library's
    bool resized = false;       ///< it stands for the class of that name, for objects of another size
    StaticId loader = noStatic; ///< the slot of its loader, if it can be unloaded
    std::uint32_t baseSize = firstElementOffset; ///< all of an instance, or an array's header
    std::uint32_t elementSize = 0;
    std::vector<Field> fields;
    std::vector<ReferenceRun> referenceMap;
    std::vector<MethodSlot> methods;

    [[nodiscard]] std::string displayName() const { return isArray() ? name + "[]" : name; }
    [[nodiscard]] bool isReference() const { return role >= Role::SoftReference; }
    [[nodiscard]] const MethodSlot* findMethod(std::string_view methodName) const;

    [[nodiscard]] bool isArray() const { return shape != Shape::Instance; }
    [[nodiscard]] Address sizeFor(std::uint32_t length) const {
        return alignUp(baseSize + (Address{elementSize} * length));
    }

    /// An instance class with these reference fields, as small as it can be. Those that it inherits
    /// come first, at the offsets that they have in the superclass, whose code can then use them.
    static ClassInfo instance(std::string name, const std::vector<std::string>& references,
                              const ClassInfo* superclass = nullptr);
};

constexpr std::uint32_t elementOffset(std::int64_t index) {
    return firstElementOffset + static_cast<std::uint32_t>(index * sizeof(Ref));
}

} // namespace stillpoint
