#include "core/gc/scavenger.hpp"

namespace stillpoint {

Scavenger::Scavenger(const GcParts& gc, const Plan& plan, SpaceId toSpace, std::uint32_t tenuringThreshold)
    : Tracer{gc, plan, gc.options.order == TraceOrder::Usual ? TraceOrder::BreadthFirst : gc.options.order},
      heap_{gc.heap}, to_{gc.heap.space(toSpace)}, fromSpace_{otherSurvivor(toSpace)},
      generations_{gc.heap.layout().hasGenerations()}, cheney_{gc.options.order != TraceOrder::DepthFirst},
      tenuringThreshold_{tenuringThreshold}, scan_{to_.start()}, preserved_{gc} {}

Scavenger::Result Scavenger::collect() {
    GcObserver& observer = gc().observer;
    const Address oldTop = heap_.space(SpaceId::Old).top();
    heap_.pretoucher().expectGrowth();
    traceRoots();
    if (generations_) {
        // Depth first, what the roots had promoted has been scanned already, and may need the card that we clean.
        scanDirtyCards(cheney_ ? oldTop : heap_.space(SpaceId::Old).top());
    }
    observer.phase(Phase::Copy);
    finish();
    for (const SpaceId space : {SpaceId::Eden, fromSpace_}) {
        if (const Extent extent = heap_.layout()[space]; result_.promotionFailed) {
            tidyAfterFailure(space);
        } else if (extent.size() > 0) {
            heap_.empty(space, nullptr);
            observer.noteFreed(event::SpaceEmptied{space},
                               [&](Ref object) { return extent.contains(addressOf(object)); });
            observer.step();
        }
    }
    preserved_.restore();
    return result_;
}

Ref Scavenger::keepAlive(Ref object) {
    if (!isCondemned(object)) {
        return object;
    }
    const MarkWord mark = heap_.at(object).mark();
    return mark.isForwarded() ? mark.forwardee() : evacuate(object, mark);
}

Ref Scavenger::survivorOf(Ref object) const {
    if (!isCondemned(object)) {
        return object;
    }
    const MarkWord mark = heap_.at(object).mark();
    return mark.isForwarded() ? mark.forwardee() : Ref::Null;
}

Ref Scavenger::evacuate(Ref object, MarkWord mark) {
    const Address size = heap_.sizeOf(object);
    std::uint32_t age = mark.age();
    result_.survived.add(heap_.layout()[SpaceId::Eden].contains(addressOf(object)) ? 0 : age, size);

    const bool tenured = generations_ && age >= tenuringThreshold_;
    Ref copy = tenured ? Ref::Null : to_.allocate(size);
    Move why = Move::Copied;
    if (copy != Ref::Null) {
        age += generations_ ? 1 : 0;
        result_.kept.add(age, size);
    } else {
        copy = heap_.allocateOld(size, gc().counters, gc().observer.objectLog());
        if (copy == Ref::Null) [[unlikely]] {
            return leaveInPlace(object);
        }
        why = tenured ? Move::Tenured : Move::Overflowed;
        result_.promoted += size;
    }
    heap_.move(object, copy, size);
    heap_.at(copy).mark() = mark.withAge(age);
    heap_.at(object).mark() = mark.forwardedTo(copy);
    if (why != Move::Copied || !cheney_) {
        keepGrey(copy, size);
    }
    gc().observer.step(event::ObjectMoved{object, copy, age, why});
    return copy;
}

// A promoted object may lie anywhere, but while each follows the last, they need only a scan pointer of their own.
void Scavenger::keepGrey(Ref copy, Address size) {
    if (!cheney_ || hasGrey() || (promoted_.size() > 0 && promoted_.end != addressOf(copy))) {
        pushGrey(copy);
    } else {
        promoted_ = {promoted_.size() > 0 ? promoted_.start : addressOf(copy), addressOf(copy) + size};
    }
}

[[gnu::noinline]] Ref Scavenger::leaveInPlace(Ref object) {
    if (!std::exchange(result_.promotionFailed, true)) {
        gc().counters.add(Counter::PromotionFailures);
        gc().observer.announce(event::PromotionFailed{});
    }
    preserved_.forward(object, object);
    pushGrey(object);
    gc().observer.step(event::ObjectForwarded{object, object});
    return object;
}

void Scavenger::follow(Ref holder, Address offset) {
    if (const Ref value = heap_.at(holder).slot(offset); heap_.isYoung(value)) {
        __builtin_prefetch(heap_.at(value).bytes() + 64); // it may go on into the next cache line
        ahead_.put({holder, offset}, heap_.at(value).bytes() + classOffset,
                   [this](Field field) { update(field); });
    }
}

void Scavenger::update(Field field) {
    const auto [holder, offset] = field;
    Ref& slot = heap_.at(holder).slot(offset);
    const Ref was = slot;
    const Ref now = keepAlive(was);
    // It can have changed meanwhile only if the world has not been stopped.
    slot = slot == was ? now : slot;
    remember(holder, offset, now);
}

[[gnu::flatten]] void Scavenger::scanDirtyCards(Address oldTop) {
    GcObserver& observer = gc().observer;
    observer.phase(Phase::Cards);
    heap_.cards().forEachDirty({heap_.space(SpaceId::Old).start(), oldTop}, [&](Card card) {
        observer.step(event::CardScanned{card});
        heap_.cards().clean(card);
        observer.note(event::CardChanged{card, 0});
        // The referent of an old reference object counts as strong: we do not know that the reference is alive.
        heap_.forEachReferenceOn(card, oldTop,
                                 [this](Ref holder, Address offset) { follow(holder, offset); });
    });
}

void Scavenger::scanAll(Address& pointer, const auto& end) {
    while (pointer < end()) {
        const Ref copy = refAt(pointer);
        pointer += heap_.sizeOf(copy);
        scan(copy, [this](Ref holder, Address offset) { follow(holder, offset); });
    }
}

[[gnu::flatten]] void Scavenger::drain() {
    const auto copiesEnd = [this] { return cheney_ ? to_.top() : scan_; };
    while (scan_ < copiesEnd() || promoted_.size() > 0 || hasGrey() || !ahead_.empty()) {
        if (scan_ == copiesEnd() && promoted_.size() == 0 && !hasGrey()) {
            ahead_.useOldest([this](Field field) { update(field); });
        }
        scanAll(scan_, copiesEnd);
        while (promoted_.size() > 0 || hasGrey()) {
            scanAll(promoted_.start, [this] { return promoted_.end; });
            if (hasGrey()) {
                scanNext([this](Ref holder, Address offset) { follow(holder, offset); });
            }
        }
    }
}

// The space has to be walked again, so no header may stay forwarded.
void Scavenger::tidyAfterFailure(SpaceId space) {
    heap_.forEachObject(heap_.usedPart(space), [this](Ref object) {
        if (const MarkWord mark = heap_.at(object).mark(); mark.isForwarded() && mark.forwardee() == object) {
            preserved_.unforward(object);
        } else if (mark.isForwarded()) {
            heap_.fill(Extent::of(object, heap_.sizeOf(object)));
        }
    });
}

} // namespace stillpoint
