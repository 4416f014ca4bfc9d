#pragma once

#include "core/gc/collector.hpp"
#include "core/vm/biased_locking.hpp"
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
    Monitors monitors;
    Mutators mutators;

    Heap heap;
    BiasedLocking locking;
    std::vector<Ref> statics;
    std::vector<NamedObject> names;
    Roots roots;
    GcObserver observer;
    std::unique_ptr<Collector> collector;

    std::mutex outcomeMutex;
    std::optional<Outcome> outcome;
};

} // namespace stillpoint
