#include "core/gc/sweeper.hpp"

namespace stillpoint {

void Sweeper::sweep() {
    gc_.observer.phase(Phase::Sweep);
    while (sweepSome()) {
        gc_.observer.step();
    }
}

bool Sweeper::sweepSome() {
    Heap& heap = gc_.heap;
    const bool coalesces = heap.layout().freeList.value_or(FreeListOptions{}).coalesces;
    int swept = 0;
    for (const int batch = gc_.observer.batch(); swept < batch && rest_.size() > 0;) {
        const Ref object = refAt(rest_.start);
        const MarkWord mark = heap.at(object).sharedMark().load(std::memory_order_relaxed);
        const bool dead = !mark.isFiller() && !marks_.isMarked(object);
        if (deadBytes_ > 0 && !(dead && coalesces)) {
            releaseDead();
        } else if (mark.isFiller()) {
            rest_.start += mark.fillerSize();
        } else {
            const Address size = heap.sizeOf(object);
            if (dead) {
                gc_.observer.note(event::ObjectFreed{object});
                heap.forget(object);
                deadBytes_ += size;
            } else {
                gc_.observer.note(event::ObjectKept{object});
                marks_.unmark(object);
            }
            rest_.start += size;
            ++swept;
        }
    }
    releaseDead();
    return swept > 0;
}

void Sweeper::releaseDead() {
    if (deadBytes_ > 0) {
        // It may join the chunk that follows, where a mutator is then free to put an object across the seam.
        rest_.start =
            gc_.heap
                .release({rest_.start - std::exchange(deadBytes_, 0), rest_.start}, gc_.observer.objectLog())
                .end;
    }
}

} // namespace stillpoint
