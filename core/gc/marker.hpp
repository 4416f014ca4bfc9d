// Marking: tracing that leaves objects where they are, and sets a bit for each one that it reaches.
// Unlike HotSpot's Serial collector, we keep the bits beside the heap and not in the headers.

#pragma once

#include "core/gc/tracer.hpp"

namespace stillpoint {

/// Good for one collection. The bitmap must be clear.
class Marker final : public Tracer {
public:
    Marker(const GcParts& gc, Bitmap& marks, const Plan& plan)
        : Tracer{gc, plan, gc.options.order}, heap_{gc.heap}, marks_{marks} {}

    /// All of it, with the world stopped.
    void markReachableObjects();
    /// A little of it. Returns whether there are grey objects left.
    bool markSome();

    Ref keepAlive(Ref object) override {
        if (object != Ref::Null && gc().observer.isSound(object) && !marks_.isMarked(object)) {
            marks_.mark(object);
            pushGrey(object);
            gc().observer.step(event::ObjectMarked{object});
        }
        return object;
    }
    [[nodiscard]] Ref survivorOf(Ref object) const override {
        return object == Ref::Null || !gc().observer.isSound(object) || marks_.isMarked(object) ? object
                                                                                                : Ref::Null;
    }

private:
    void drain() override;
    void follow(Ref holder, Address offset);

    const Heap& heap_;
    Bitmap& marks_;
};

} // namespace stillpoint
