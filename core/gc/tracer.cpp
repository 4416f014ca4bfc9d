#include "core/gc/tracer.hpp"

namespace stillpoint {

Tracer::Tracer(const GcParts& gc, const Plan& plan, TraceOrder order)
    : gc_{gc}, order_{order}, threadsRun_{plan.concurrent || gc.options.disabled.letsThreadsRun()} {
    gc.roots.classify(plan.kind);
    gc.references.begin(plan.clearsSoft);
    const Roots::Tables& tables = gc.roots.tables();
    for (const SignalInfo& signal : tables.program.signals) {
        for (auto named = tables.names.all().begin();
             named != tables.names.all().end() && signal.source == SignalInfo::Source::Scanned; ++named) {
            if (named->second == signal.index) {
                awaited_.emplace_back(*named);
            }
        }
    }
}

Tracer::~Tracer() {
    worklist_.clear();
    spareWorklist() = std::move(worklist_);
}

std::vector<Ref>& Tracer::spareWorklist() {
    thread_local std::vector<Ref> spare;
    return spare;
}

void Tracer::noteInUse(StaticId loader) {
    loadersInUse_.insert(loader);
}

void Tracer::traceRoots() {
    gc_.observer.phase(Phase::Roots);
    const GcObserver::Indivisible together{gc_.observer};
    gc_.observer.describeFrames();
    gc_.roots.update([this](RootSlot slot, Ref value) { return traceRoot(slot, value); });
}

Ref Tracer::traceRoot(RootSlot slot, Ref value) {
    gc_.observer.recordRoot(event::RootFound{slot, value});
    gc_.counters.add(Counter::StackWords,
                     slot.kind == RootKind::Frame && !gc_.options.scansConservatively ? 1 : 0);
    if (value == Ref::Null) {
        return value;
    }
    gc_.observer.step();
    const Ref now = gc_.observer.rewrite(slot, value, keepAlive(value));
    if (order_ == TraceOrder::DepthFirst && !threadsRun_) {
        drain();
    }
    return now;
}

void Tracer::complete() {
    do {
        drain();
    } while (traceNeededLoaders());
}

bool Tracer::traceNeededLoaders() {
    const Roots::Tables& tables = gc_.roots.tables();
    bool any = false;
    for (StaticId slot = 0; slot < tables.statics.size(); ++slot) {
        if (const Ref loader = tables.statics[slot];
            tables.program.statics[slot].kind == RootKind::ClassLoader && !gc_.roots.isStrong(slot) &&
            loader != Ref::Null && (loadersInUse_.contains(slot) || !isDead(loader))) {
            const GcObserver::Indivisible together{gc_.observer};
            gc_.roots.strengthen(slot, [this](RootSlot root, Ref value) { return traceRoot(root, value); });
            any = true;
        }
    }
    return any;
}

void Tracer::finish() {
    complete();
    const GcObserver::Indivisible together{gc_.observer};
    gc_.references.process(*this);
    clearWeakRoots();
}

void Tracer::clearWeakRoots() {
    const Program& program = gc_.roots.tables().program;
    gc_.roots.updateWeak([&](RootSlot slot, Ref was) {
        // An unloaded class's statics go with it, even if something else keeps their objects.
        const Ref now = slot.kind == RootKind::LoadedStatic ? Ref::Null : survivorOf(was);
        if (!isGlobal(slot.kind)) {
            gc_.observer.recordRoot(event::RootFound{slot, was});
            return gc_.observer.rewrite(slot, was, now);
        }
        gc_.observer.recordRoot(event::WeakRootUpdated{slot.index, was, now});
        for (ClassId id = 0; slot.kind == RootKind::ClassLoader && id < program.classes.size(); ++id) {
            if (program.classes[id].loader == slot.index && !program.classes[id].resized &&
                !program.classes[id].isArray()) {
                gc_.observer.announce(event::ClassUnloaded{id});
                gc_.counters.add(Counter::UnloadedClasses);
            }
        }
        gc_.observer.step();
        return now;
    });
    gc_.roots.updateNotes([this](Ref object) { return survivorOf(object); });
}

void Tracer::store(Ref holder, Address offset, Ref value) {
    if (std::exchange(gc_.heap.at(holder).slot(offset), value) != value) {
        gc_.observer.note(event::FieldStored{holder, static_cast<std::uint32_t>(offset), value});
    }
    remember(holder, offset, value);
}

Ref Tracer::takeFirst() {
    const Ref object = worklist_[first_++];
    if (first_ * 2 >= worklist_.size()) {
        worklist_.erase(worklist_.begin(), worklist_.begin() + std::exchange(first_, 0));
    }
    return object;
}

// The stack holds fields, the first on top. So all that one field leads to is done before the next.
Tracer::Work Tracer::nextInDepth() {
    for (const Ref reached : worklist_) {
        path_.push_back({reached, wholeObject});
    }
    worklist_.clear();
    const Work work = path_.back();
    path_.pop_back();
    if (work.offset == finished) {
        blacken(work.object);
    } else if (work.offset == wholeObject) {
        path_.push_back({work.object, finished});
        const std::size_t below = path_.size();
        const Address skipped = inspect(work.object);
        gc_.heap.forEachReference(work.object, [&](Address offset) {
            if (offset != skipped) {
                path_.push_back({work.object, static_cast<std::uint32_t>(offset)});
            }
        });
        std::reverse(path_.begin() + below, path_.end());
    }
    return work;
}

void Tracer::tellOthers(Ref scanned) {
    for (const auto& [object, name] : awaited_) {
        if (survivorOf(object) == scanned) {
            gc_.observer.raise({SignalInfo::Source::Scanned, name});
        }
    }
    if (threadsRun_) {
        gc_.observer.step();
    }
}

} // namespace stillpoint
