#include "core/vm/vm_state.hpp"

namespace stillpoint {

VmState::VmState(Clock& runClock, const RunTables& runTables, VmOptions runOptions)
    : clock{runClock}, tables{runTables}, program{*runTables.program}, options{std::move(runOptions)},
      events{clock}, vmEvents{events.addWriter(vmThreadId, std::size_t{1} << 18)}, gate{clock},
      operations{clock, vmEvents}, waits{program.declaredThreads(), [this] { endUnlessATimerHelps(); }},
      signals{program.signals, waits}, threads{program.threads, waits}, gcLocker{waits, operations},
      tiering{tables.code}, heap{tables.layout, program.classes, tables.prototype},
      monitors{heap, waits, [this] { operations.wakeVmThread(); }}, mutators{program.threads.size()},
      // Live, a collector's pauses are the time to look at objects. Reference counting has none.
      mutatorsFollowObjects{options.detail.objects &&
                            (clock.kind() == ClockKind::Stepped || !options.collector.traits().traces)},
      locking{{heap, mutators, monitors, operations, vmEvents}}, statics(program.statics.size()),
      numbers(program.java ? program.javaTables().numbers.size() : 0), finalizers{waits},
      roots{{program, tables.code, statics, mutators, monitors, finalizers, names}, options.collector},
      shadow{options.collector.disabled.any() ? std::make_unique<ShadowTable>(clock) : nullptr},
      observer{{clock, vmEvents, heap, roots, shadow.get(), options.detail.objects,
                [this](SignalInfo signal) { signals.raise(signal); }}},
      references{clock, heap, roots, observer, counters}, barriers{heap, options.collector},
      gc{options.collector, heap, roots, references, barriers, observer, counters},
      collector{Collector::create(gc)} {
    if (auto* concurrent = dynamic_cast<ConcurrentMarkSweep*>(collector.get())) {
        cycles = std::make_unique<ConcurrentCycles>(
            *concurrent, ConcurrentCycles::Surroundings{waits, operations, observer});
    }
}

void VmState::endUnlessATimerHelps() {
    const bool timerRuns = options.profileInterval > 0 || (options.cleanupInterval > 0 && monitors.anyIdle());
    if (!timerRuns || !signals.safepointAwaited()) {
        end(Outcome::Deadlock);
    }
}

void VmState::end(Outcome why) {
    {
        const std::scoped_lock lock{outcomeMutex};
        outcome = outcome.value_or(why);
    }
    gate.orderExit();
    operations.wakeVmThread();
}

} // namespace stillpoint
