#include "core/exec/live_machine.hpp"

#include "core/exec/interpreter.hpp"
#include "core/platform/arithmetic.hpp"

namespace stillpoint {

using Signal = x86::NativeThread::Request;

LiveMachine::LiveMachine(const Environment& environment)
    : vm_{environment}, code_{environment, pollingPage_.data(), x86::NativeThread::performSlowly} {
    pollingPage_.keepApart();
    static_cast<void>(rotationsIn(0)); // calibrate now, before there are threads to disturb it
    for (std::size_t thread = 0; thread < vm_.program.threads.size(); ++thread) {
        threads_.emplace_back(vm_, code_, threaded_);
    }
}

void LiveMachine::run(Mutator& mutator) {
    threads_[mutator.id()].run(mutator);
}

void LiveMachine::interrupt(Mutator& mutator) {
    threads_[mutator.id()].signal(Signal::Stop);
}

std::uint32_t LiveMachine::plantTraps() {
    code_.plantTraps();
    return static_cast<std::uint32_t>(vm_.code.trapSites().size());
}

void LiveMachine::sample(Mutator& mutator, Sample purpose, EventWriter& events) {
    if (mutator.runsCompiledCode()) {
        threads_[mutator.id()].signal(purpose == Sample::ForProfile ? Signal::Profile : Signal::Sample);
    } else {
        Machine::sample(mutator, purpose, events);
    }
}

void LiveMachine::evict(Mutator& mutator) {
    threads_[mutator.id()].signal(Signal::Nothing);
}

} // namespace stillpoint
