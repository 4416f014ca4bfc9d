#include "core/gc/references.hpp"

#include "core/gc/tracer.hpp"

namespace stillpoint {

void References::begin(bool clearsSoft) {
    discovering_ = true;
    clearsSoft_ = clearsSoft;
    keptSoft_ = false;
}

// Least recently used: the more memory is free, the longer an unused referent is kept.
bool References::isRecent(Ref soft) const {
    const Ticks idle = lastCollection_ - heap_.at(soft).timestamp().load(std::memory_order_relaxed);
    return idle <= (static_cast<std::int64_t>(freeAfterLast_) * roots_.options().softLifetimePerMb) >> 20;
}

bool References::discover(Ref reference) {
    if (!discovering_ || loadShared(heap_.at(reference).slot(referentOffset)) == Ref::Null) {
        return false;
    }
    const ClassInfo::Role role = heap_.classOf(reference).role;
    if (role != ClassInfo::Role::SoftReference) {
        (role == ClassInfo::Role::WeakReference ? weak_ : phantom_).push_back(reference);
    } else if (clearsSoft_ || !isRecent(reference)) {
        soft_.push_back(reference);
    } else {
        keptSoft_ = true;
        observer_.note(event::ReferenceRuled{reference, Ruling::KeptAsRecent});
        return false;
    }
    return true;
}

void References::process(Tracer& tracer) {
    // From here on a referent is an ordinary field: what a finalizer can reach must all be there.
    discovering_ = false;
    if (soft_.empty() && weak_.empty() && phantom_.empty() &&
        roots_.tables().finalizers.registered().empty()) {
        return;
    }
    observer_.phase(Phase::References);
    for (std::vector<Ref>* discovered : {&soft_, &weak_}) {
        for (const Ref reference : std::exchange(*discovered, {})) {
            settle(tracer, reference, true);
        }
    }
    queueFinalizable(tracer);

    // Until JDK 8 a phantom reference kept its referent, until the program cleared it.
    const std::vector<Ref> phantoms = std::exchange(phantom_, {});
    for (const Ref reference : phantoms) {
        settle(tracer, reference, roots_.options().clearsPhantoms);
    }
    for (auto next = phantoms.begin(); next != phantoms.end() && !roots_.options().clearsPhantoms; ++next) {
        tracer.store(*next, referentOffset, tracer.keepAlive(heap_.at(*next).slot(referentOffset)));
    }
    tracer.complete();
}

void References::settle(Tracer& tracer, Ref reference, bool clears) {
    const Ref referent = heap_.at(reference).slot(referentOffset);
    if (!tracer.isDead(referent)) {
        tracer.store(reference, referentOffset, tracer.survivorOf(referent));
        return;
    }
    const bool queued = enqueue(tracer, reference);
    if (clears) {
        tracer.store(reference, referentOffset, Ref::Null);
        counters_.add(Counter::ClearedReferences);
        observer_.step(event::ReferenceRuled{reference, queued ? Ruling::ClearedAndQueued : Ruling::Cleared});
    } else if (queued) {
        observer_.step(event::ReferenceRuled{reference, Ruling::Queued});
    }
}

bool References::enqueue(Tracer& tracer, Ref reference) {
    const Ref queue = heap_.at(reference).slot(queueOffset);
    if (queue == Ref::Null || !observer_.isSound(queue) ||
        heap_.classOf(queue).role != ClassInfo::Role::ReferenceQueue) {
        return false;
    }
    tracer.store(reference, nextQueuedOffset, heap_.at(queue).slot(queueHeadOffset));
    tracer.store(queue, queueHeadOffset, reference);
    tracer.store(reference, queueOffset, Ref::Null); // so that it is queued only once
    return true;
}

void References::queueFinalizable(Tracer& tracer) {
    // All are judged before any is traced, so that one which another refers to is finalized too.
    Finalizers& finalizers = roots_.tables().finalizers;
    std::vector<Ref>& registered = finalizers.registered();
    const auto dead =
        std::ranges::stable_partition(registered, [&](Ref object) { return !tracer.isDead(object); });
    for (const Ref object : dead) {
        const RootSlot slot{.kind = RootKind::FinalizerQueue,
                            .index =
                                finalizers.taken() + static_cast<std::uint32_t>(finalizers.queue().size())};
        observer_.note(event::FinalizerQueued{object});
        observer_.recordRoot(event::RootSet{slot, object});
        finalizers.queue().push_back(observer_.rewrite(slot, object, tracer.keepAlive(object)));
        counters_.add(Counter::Finalizable);
    }
    registered.erase(dead.begin(), dead.end());
    tracer.complete();
}

void References::end() {
    lastCollection_ = clock_.now() / clock_.duration(1);
    const Address usable =
        heap_.layout().young().size() + heap_.layout()[SpaceId::Old].size() - heap_.layout().reserve();
    freeAfterLast_ = usable - std::min(heap_.used(), usable);
}

} // namespace stillpoint
