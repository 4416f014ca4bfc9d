#include "core/vm/vm_state.hpp"

namespace stillpoint {

VmState::VmState(Clock& runClock, const RunTables& runTables, const VmOptions& runOptions)
    : clock{runClock}, tables{runTables}, program{*runTables.program}, options{runOptions}, events{clock},
      vmEvents{events.addWriter(vmThreadId, std::size_t{1} << 18)}, gate{clock}, operations{clock, gate},
      waits{program.threads.size(), [this] { end(Outcome::Deadlock); }}, signals{program.signals, waits},
      monitors{waits}, heap{tables.layout, program.classes}, statics(program.statics.size()),
      roots{statics, mutators, monitors, names},
      observer{clock, vmEvents, options.detail.objects, [this](Phase phase) {
                   signals.raise({SignalInfo::Source::Phase, static_cast<std::uint32_t>(phase)});
               }} {}

void VmState::end(Outcome why) {
    {
        const std::scoped_lock lock{outcomeMutex};
        outcome = outcome.value_or(why);
    }
    gate.orderExit();
    operations.wakeVmThread();
}

} // namespace stillpoint
