#pragma once

#include "core/gc/collector.hpp"
#include "core/vm/biased_locking.hpp"
#include "core/vm/concurrent_cycles.hpp"
#include "core/vm/gc_locker.hpp"
#include "core/vm/operation_queue.hpp"
#include "core/vm/run_tables.hpp"
#include "core/vm/signal_board.hpp"
#include "core/vm/thread_table.hpp"
#include "core/vm/vm_options.hpp"

namespace stillpoint {

/// What the VM thread and the mutators' calls into the VM share.
struct VmState : Pinned {
    VmState(Clock& runClock, const RunTables& runTables, VmOptions runOptions);

    /// Orders the run to end, from any thread. The first outcome stands.
    void end(Outcome why);
    /// With a safeguard off, returns once no collector is at work.
    void awaitHeap() const {
        if (shadow) {
            shadow->awaitHeap(clock);
        }
    }
    /// When every thread waits for something that no other thread can bring about.
    void endUnlessATimerHelps();

    Clock& clock;
    const RunTables& tables;
    const Program& program;
    VmOptions options;

    EventStream events;
    EventWriter& vmEvents;
    SafepointGate gate;
    OperationQueue operations;
    WaitSet waits;
    SignalBoard signals;
    ThreadTable threads;
    GcLocker gcLocker;
    Tiering tiering;
    Heap heap;
    Monitors monitors;
    Mutators mutators;
    std::atomic<bool> mutatorsFollowObjects;
    BiasedLocking locking;
    std::vector<Ref> statics;
    std::vector<Slot> numbers;
    NamedObjects names;
    Finalizers finalizers;
    Roots roots;
    std::unique_ptr<ShadowTable> shadow; ///< if a safeguard is off
    GcObserver observer;
    Counters counters;
    References references;
    Barriers barriers;
    GcParts gc;
    std::unique_ptr<Collector> collector;
    std::unique_ptr<ConcurrentCycles> cycles; ///< if the collector has a thread

    /// Adds a mutator, with a thread of its own. Returns false if the system has none to give.
    std::function<bool()> addMutator;
    /// The outcome, if the run goes on until its threads have ended.
    std::atomic<Outcome> verdict{Outcome::Completed};
    std::mutex outcomeMutex;
    std::optional<Outcome> outcome;
};

} // namespace stillpoint
