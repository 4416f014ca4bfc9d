#include "core/gc/marker.hpp"

namespace stillpoint {

void markReachableObjects(const Heap& heap, const Roots& roots, MarkBitmap& marks, GcObserver& observer) {
    // A worklist rather than recursion, or a long list would overflow the collector's own stack.
    std::vector<Ref> worklist;
    const auto shade = [&](Ref object) {
        if (object != Ref::Null && !marks.isMarked(object)) {
            marks.mark(object);
            worklist.push_back(object);
            observer.step(event::ObjectMarked{object});
        }
        return object;
    };

    observer.traceRoots(roots, shade);
    observer.phase(Phase::Mark);
    while (!worklist.empty()) {
        const Ref grey = worklist.back();
        worklist.pop_back();
        heap.forEachReference(grey, [&](Address offset) { shade(heap.at(grey).slot(offset)); });
    }
}

} // namespace stillpoint
