#include "core/exec/x86/native_thread.hpp"

#include "core/exec/x86/conventions.hpp"
#include "core/safepoint/machine.hpp"

namespace stillpoint::x86 {

void NativeThread::run(Mutator& mutator) {
    mutator_ = &mutator;
    const SignalRoute route{*this};
    osThread_ = currentOsThread();
    // Whoever asked before the line above could send no signal, and is waiting for an answer.
    if (requests_ != 0) {
        sendInterrupt(osThread_);
    }
    code_.run(vm_.code.entryOf(mutator.id()).id(), mutator, this);
}

void NativeThread::signal(Request request) {
    requests_ |= static_cast<unsigned>(request);
    if (const OsThread thread = osThread_; thread != OsThread{}) {
        sendInterrupt(thread);
    }
}

bool NativeThread::performSlowly(void* thread) {
    const NativeThread& self = *static_cast<NativeThread*>(thread);
    Operations{self.vm_, *self.mutator_}.perform();
    return !self.mutator_->mustExit();
}

bool NativeThread::onSignal(SignalKind kind, SignalContext context) {
    bool ours = true;
    switch (kind) {
    case SignalKind::Fault: ours = onFault(context); break;
    case SignalKind::Trap: ours = onTrap(context); break;
    case SignalKind::Interrupt: onInterrupt(context); break;
    }
    const CodeRange* range = code_.rangeAt(context.programCounter());
    if (ours && mutator_->mustExit() && range != nullptr && range->kind != CodeRange::Kind::Stub) {
        context.resumeAt(code_.exitStub());
    }
    return ours;
}

bool NativeThread::onFault(SignalContext context) {
    const CodeRange* range = code_.rangeAt(context.programCounter());
    if (range == nullptr || range->kind != CodeRange::Kind::Sequence ||
        vm_.code.at(range->site).op != Op::Poll) {
        return false;
    }
    stop(context, range->site, Reason::PollPage);
    // Step over the load: through a per-thread pointer that is already in a register, it would fault again.
    context.resumeAt(code_.endOf(*range));
    return true;
}

bool NativeThread::onTrap(SignalContext context) {
    const std::uint64_t trap = context.programCounter() - 1;
    const CodeRange* range = code_.rangeAt(trap);
    if (range == nullptr || range->kind < CodeRange::Kind::Sequence || code_.startOf(*range) != trap) {
        return false;
    }
    stop(context, range->site, Reason::Trap);
    context.resumeAt(trap); // where the real instruction is back by now
    return true;
}

void NativeThread::onInterrupt(SignalContext context) {
    const unsigned requests = requests_.exchange(0);
    const auto asked = [requests](Request request) {
        return (requests & static_cast<unsigned>(request)) != 0;
    };
    const std::uint64_t pc = context.programCounter();
    const CodeRange* range = code_.rangeAt(pc);
    const Site site = range != nullptr ? range->site : Site{};

    if (asked(Request::Sample) && site.known()) {
        mutator_->handlerEvents().record(event::Sampled{site.code, site.pc, mutator_->id()});
    }
    if (!asked(Request::Stop)) {
        return;
    }
    if (!site.known()) {
        missInterrupt(*mutator_, site, Miss::OutsideCompiledCode);
    } else if (vm_.code.canPreemptAt(site) &&
               (range->kind == CodeRange::Kind::Arithmetic ||
                (range->kind == CodeRange::Kind::Sequence && pc == code_.startOf(*range)))) {
        stop(context, site, Reason::Interrupt);
    } else {
        missInterrupt(*mutator_, site,
                      vm_.code[site.code].stopsAnywhere() ? Miss::UnsafeSequence : Miss::NoSafepoint);
    }
}

void NativeThread::stop(SignalContext context, Site site, Reason how) {
    MutatorContext& saved = mutator_->context();
    saved.frame = std::bit_cast<Frame*>(context.get(frameRegister.id()));
    saved.frame->pc = site.pc;
    for (std::size_t index = 0; index < variableRegisters.size(); ++index) {
        saved.registers[index] = context.get(variableRegisters[index].encoding);
    }
    mutator_->pollInJava(how);
    for (std::size_t index = 0; index < variableRegisters.size(); ++index) {
        context.set(variableRegisters[index].encoding, saved.registers[index]);
    }
}

} // namespace stillpoint::x86
