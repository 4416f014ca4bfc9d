#include "core/gc/barriers.hpp"

#include "core/gc/collectors/reference_counting.hpp"

namespace stillpoint {

Ref Barriers::loadCounted(Mutator& mutator, Ref& slot) {
    const std::scoped_lock lock{counts_->lockFor(slot)};
    counts_->retain(mutator, slot);
    return slot;
}

void Barriers::store(Mutator& mutator, Ref holder, Address offset, Ref value) {
    if (counts_ == nullptr) {
        store(mutator.objectLog(), holder, offset, value);
        return;
    }
    Ref& slot = heap_.at(holder).slot(offset);
    counts_->retain(mutator, value);
    const std::scoped_lock lock{counts_->lockFor(slot)};
    counts_->drop(mutator, std::exchange(slot, value));
    mutator.note(event::FieldStored{holder, static_cast<std::uint32_t>(offset), value});
}

void Barriers::store(EventWriter* log, Ref holder, Address offset, Ref value) {
    Ref& slot = heap_.at(holder).slot(offset);
    const Ref overwritten = kind_ == WriteBarrier::Snapshot ? loadShared(slot) : Ref::Null;
    storeShared(slot, value);
    afterStore(log, holder, offset, overwritten, value);
}

bool Barriers::swap(Mutator& mutator, Ref holder, Address offset, Ref expected, Ref value) {
    const bool swapped =
        std::atomic_ref{heap_.at(holder).slot(offset)}.compare_exchange_strong(expected, value);
    if (swapped) {
        afterStore(mutator.objectLog(), holder, offset,
                   kind_ == WriteBarrier::Snapshot ? expected : Ref::Null, value);
    }
    return swapped;
}

bool Barriers::copyAtOnce(Mutator& mutator, std::span<Ref> from, Ref array, Address offset) {
    if (counts_ != nullptr || marking_ || mutator.objectLog() != nullptr || from.empty()) {
        return false;
    }
    // Not memmove, which another thread might see halfway through a reference.
    Ref* to = &heap_.at(array).slot(offset);
    const bool backwards = to > from.data() && to < from.data() + from.size();
    for (std::size_t step = 0; step < from.size(); ++step) {
        const std::size_t index = backwards ? from.size() - 1 - step : step;
        storeShared(to[index], loadShared(from[index]));
    }
    const Card last = heap_.cardFor(array, offset + from.size_bytes() - 1);
    for (Card card = heap_.cardFor(array, offset); card <= last && kind_ == WriteBarrier::CardMarking;
         ++card) {
        heap_.cards().dirty(card);
    }
    return true;
}

void Barriers::afterStore(EventWriter* log, Ref holder, Address offset, Ref overwritten, Ref value) {
    if (log != nullptr) {
        log->record(event::FieldStored{holder, static_cast<std::uint32_t>(offset), value});
    }
    // No safepoint can come between the store and this, so for the marker their order does not matter.
    shade(log, overwritten);
    if (kind_ == WriteBarrier::CardMarking) {
        const Card card = heap_.cardFor(holder, offset);
        heap_.cards().dirty(card);
        if (log != nullptr && !heap_.isYoung(holder)) {
            log->record(event::CardChanged{card, 1});
        }
    }
}

void Barriers::storeRoot(Mutator& mutator, Ref& slot, Ref value) {
    if (counts_ == nullptr) {
        storeShared(slot, value);
        return;
    }
    counts_->retain(mutator, value);
    const std::scoped_lock lock{counts_->lockFor(slot)};
    counts_->drop(mutator, std::exchange(slot, value));
}

void Barriers::shade(EventWriter* log, Ref object) {
    if (marking_ && object != Ref::Null) {
        if (log != nullptr) {
            log->record(event::BarrierLogged{object});
        }
        const std::scoped_lock lock{mutex_};
        logged_.push_back(object);
    }
}

std::vector<Ref> Barriers::takeLogged() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(logged_, {});
}

} // namespace stillpoint
