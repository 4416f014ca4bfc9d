#include "core/vm/vm_state.hpp"

namespace stillpoint {

VmState::VmState(Clock& runClock, const RunTables& runTables, VmOptions runOptions)
    : clock{runClock}, tables{runTables}, program{*runTables.program}, options{std::move(runOptions)},
      events{clock}, vmEvents{events.addWriter(vmThreadId, std::size_t{1} << 18)}, gate{clock},
      operations{clock, vmEvents}, waits{program.threads.size(), [this] { endUnlessATimerHelps(); }},
      signals{program.signals, waits}, threads{program.threads, waits}, gcLocker{waits, operations},
      tiering{tables.code}, monitors{waits, [this] { operations.wakeVmThread(); }},
      heap{tables.layout, program.classes,
           options.biasedLocking ? MarkWord::ofAge(0).biasedToNobody() : MarkWord::ofAge(0)},
      locking{{heap, mutators, monitors, operations, vmEvents}}, statics(program.statics.size()),
      roots{program, statics, mutators, monitors, names},
      observer{clock, vmEvents, options.detail.objects, [this](Phase phase) {
                   signals.raise({SignalInfo::Source::Phase, static_cast<std::uint32_t>(phase)});
               }} {}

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
