#include "core/exec/x86/native_thread.hpp"

#include "core/exec/x86/conventions.hpp"
#include "core/safepoint/machine.hpp"

namespace stillpoint::x86 {

namespace {

/// Its machine code changes nothing until its last instruction, so it can be begun again.
bool canStartAgain(const Instruction& instruction) {
    static constexpr std::array reads{Op::Move,       Op::Branch,    Op::Use,  Op::GetField,
                                      Op::GetElement, Op::GetStatic, Op::Load, Op::LoadStatic};
    return std::ranges::contains(reads, instruction.op);
}

} // namespace

void NativeThread::run(Mutator& mutator) {
    mutator_ = &mutator;
    const SignalRoute route{*this};
    osThread_ = currentOsThread();
    // Whoever asked before the line above could send no signal, and is waiting for an answer.
    if (requests_ != 0) {
        sendInterrupt(osThread_);
    }
    Interpreter{vm_, mutator, static_cast<MachineRunner&>(*this), threaded_}.run();
}

void NativeThread::signal(Request request) {
    requests_ |= static_cast<unsigned>(request);
    if (const OsThread thread = osThread_; thread != OsThread{}) {
        sendInterrupt(thread);
    }
}

Time NativeThread::processorTime() const {
    const OsThread thread = osThread_;
    return thread != OsThread{} ? processorTimeOf(thread) : 0;
}

std::uint8_t NativeThread::performSlowly(void* thread) {
    const NativeThread& self = *static_cast<NativeThread*>(thread);
    Mutator& mutator = *self.mutator_;
    Frame& frame = *mutator.context().frame;
    const Instruction& instruction = frame.instruction();
    if (!instruction.inJava()) {
        return static_cast<std::uint8_t>(Exit::Left);
    }
    if (instruction.op == Op::Call || instruction.op == Op::Count || instruction.op == Op::Throw) {
        return static_cast<std::uint8_t>(Exit::HandedOver);
    }
    mutator.position().store(frame.site(), std::memory_order_relaxed);
    if (instruction.op == Op::Poll) {
        mutator.pollAndResume(Reason::PollFlag);
    } else {
        frame.pc = Operations{self.vm_, mutator}.perform(frame.pc);
    }
    return mutator.mustExit() || mutator.mustLeaveCode() ? static_cast<std::uint8_t>(Exit::Left) : 0;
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
        leaveCode(context);
    }
    return ours;
}

bool NativeThread::onFault(SignalContext context) {
    const CodeRange* range = code_.rangeAt(context.programCounter());
    if (range == nullptr || range->kind != CodeRange::Kind::Sequence ||
        vm_.code.at(range->site).op != Op::Poll) {
        return false;
    }
    // Step over the load: through a per-thread pointer that is already in a register, it would fault again.
    stop(context, range->site, Reason::PollPage, code_.endOf(*range));
    return true;
}

bool NativeThread::onTrap(SignalContext context) {
    const std::uint64_t trap = context.programCounter() - 1;
    const CodeRange* range = code_.rangeAt(trap);
    if (range == nullptr || !range->isInstruction() || code_.startOf(*range) != trap) {
        return false;
    }
    // The real instruction is back by then, unless the trap is for another thread's handshake.
    const bool nothingThere = vm_.code.at(range->site).op == Op::Poll;
    stop(context, range->site, Reason::Trap, nothingThere ? code_.endOf(*range) : trap);
    return true;
}

void NativeThread::onInterrupt(SignalContext context) {
    const unsigned requests = requests_.exchange(0);
    const auto asked = [requests](Request request) {
        return (requests & static_cast<unsigned>(request)) != 0;
    };
    const std::uint64_t pc = context.programCounter();
    const CodeRange* range = code_.rangeAt(pc);
    // Outside generated code it is in the interpreter or a slow path, and those say where they are.
    const bool generated = range != nullptr && range->site.known();
    const Site site = generated ? range->site : mutator_->position().load(std::memory_order_relaxed);
    for (const auto& [request, purpose] : {std::pair{Request::Sample, Sample::OfLateThread},
                                           std::pair{Request::Profile, Sample::ForProfile}}) {
        if (asked(request)) {
            recordSample(*mutator_, site, purpose, mutator_->handlerEvents());
        }
    }
    if (!asked(Request::Stop)) {
        return;
    }
    if (!generated) {
        missInterrupt(*mutator_, site, Miss::OutsideCompiledCode);
    } else if (vm_.code.canPreemptAt(site) && range->kind == CodeRange::Kind::Arithmetic) {
        stop(context, site, Reason::Interrupt, pc);
    } else if (vm_.code.canPreemptAt(site) && range->kind == CodeRange::Kind::Sequence &&
               (pc == code_.startOf(*range) || canStartAgain(vm_.code.at(site)))) {
        // From its start, since a scratch register may point into an object that has moved.
        stop(context, site, Reason::Interrupt, code_.startOf(*range));
    } else {
        missInterrupt(*mutator_, site,
                      vm_.code[site.code].stopsAnywhere() ? Miss::UnsafeSequence : Miss::NoSafepoint);
    }
}

void NativeThread::leaveCode(SignalContext context) const {
    context.set(reg::rax.id(), static_cast<std::uint64_t>(Exit::Left));
    context.resumeAt(code_.exitStub());
}

void NativeThread::stop(SignalContext context, Site site, Reason how, std::uint64_t address) {
    MutatorContext& saved = mutator_->context();
    saved.frame = std::bit_cast<Frame*>(context.get(frameRegister.id()));
    saved.frame->pc = site.pc;
    for (std::size_t index = 0; index < variableRegisters.size(); ++index) {
        saved.registers[index] = context.get(variableRegisters[index].encoding);
    }
    mutator_->pollAndResume(how);
    context.resumeAt(address);
    if (mutator_->mustLeaveCode()) {
        leaveCode(context);
    }
    for (std::size_t index = 0; index < variableRegisters.size(); ++index) {
        context.set(variableRegisters[index].encoding, saved.registers[index]);
    }
}

} // namespace stillpoint::x86
