#include "core/exec/stepped_machine.hpp"

namespace stillpoint {

SteppedMachine::SteppedMachine(const Environment& environment, const TickCosts& costs, std::uint64_t seed)
    : vm_{environment}, costs_{costs}, coin_{seed},
      signalLandsAt_(environment.program.threads.size(), never) {}

void SteppedMachine::run(Mutator& mutator) {
    Interpreter{vm_, mutator, static_cast<Processor&>(*this)}.run();
}

void SteppedMachine::interrupt(Mutator& mutator) {
    signalLandsAt_[mutator.id()] = vm_.clock.now() + costs_.signal;
}

std::uint32_t SteppedMachine::plantTraps() {
    trapsPlanted_ = true;
    return static_cast<std::uint32_t>(vm_.code.trapSites().size());
}

bool SteppedMachine::signalIsDue(const Mutator& mutator) const {
    return signalLandsAt_[mutator.id()] <= vm_.clock.now();
}

void SteppedMachine::beforeInstruction(Mutator& mutator) {
    const Site site = mutator.context().frame->site();
    const Instruction& instruction = vm_.code.at(site);
    if (vm_.code.options().polls()) {
        if (instruction.op == Op::Poll) {
            poll(mutator);
        }
        return;
    }
    // Loop control takes no time, so no signal can land on it.
    if (signalIsDue(mutator) && (instruction.cost > 0 || instruction.op == Op::Poll)) {
        if (vm_.code.canPreemptAt(site)) {
            signalLandsAt_[mutator.id()] = never;
            mutator.pollAndResume(Reason::Interrupt);
        } else {
            miss(mutator, vm_.code[site.code].stopsAnywhere() ? Miss::UnsafeSequence : Miss::NoSafepoint);
        }
    }
    if (trapsPlanted_ && vm_.code.canPreemptAt(site)) {
        vm_.clock.spend(costs_.trap);
        mutator.pollAndResume(Reason::Trap);
    }
}

void SteppedMachine::insideUnsafeSequence(Mutator& mutator) {
    if (signalIsDue(mutator) && mutator.context().frame->code->stopsAnywhere() && coin_.below(2) == 0) {
        miss(mutator, Miss::UnsafeSequence);
    }
}

void SteppedMachine::insideStub(Mutator& mutator) {
    if (signalIsDue(mutator)) {
        miss(mutator, Miss::OutsideCompiledCode);
    }
}

void SteppedMachine::poll(Mutator& mutator) {
    vm_.clock.step();
    const SiteKind kind = vm_.code.options().sites;
    if (kind == SiteKind::GlobalPage ? pageProtected_ : mutator.pollArmed()) {
        vm_.clock.spend(kind == SiteKind::Flag ? 0 : costs_.fault);
        mutator.pollAndResume(kind == SiteKind::Flag ? Reason::PollFlag : Reason::PollPage);
    }
}

void SteppedMachine::miss(Mutator& mutator, Miss why) {
    signalLandsAt_[mutator.id()] = never;
    missInterrupt(mutator, mutator.context().frame->site(), why);
    vm_.clock.spend(costs_.resume);
}

} // namespace stillpoint
