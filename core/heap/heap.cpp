#include "core/heap/heap.hpp"

namespace stillpoint {

Heap::Heap(const HeapLayout& layout, const std::vector<ClassInfo>& classes, MarkWord prototype)
    : layout_{layout}, classes_{classes}, memory_{layout.end()},
      spaces_{Space{layout.spaces[0]}, Space{layout.spaces[1]}, Space{layout.spaces[2]},
              Space{layout.spaces[3]}},
      cards_{layout}, firstOld_{refAt(layout[SpaceId::Old].start)}, prototype_{prototype} {}

// The methods below change the heap, although C++ sees only a pointer to it.
// NOLINTBEGIN(readability-make-member-function-const)

void Heap::initialise(Ref ref, ClassId classId, std::uint32_t length) {
    const Object object = at(ref);
    object.mark() = prototype_;
    object.classId() = classId;
    if (classes_[classId].isArray()) {
        object.length() = length;
    }
}

void Heap::zero(Extent extent) {
    std::memset(base() + extent.start, 0, extent.size());
}

void Heap::fill(Extent hole) {
    if (hole.size() > 0) {
        at(refAt(hole.start)).mark() = MarkWord::filler(hole.size());
    }
}

// NOLINTEND(readability-make-member-function-const)

} // namespace stillpoint
