#include "core/vm/vm.hpp"

#include "core/exec/live_machine.hpp"
#include "core/gc/generational/generational.hpp"
#include "core/vm/initial_heap.hpp"
#include "core/vm/vm_calls.hpp"
#include "core/vm/vm_thread.hpp"

namespace stillpoint {
namespace {

std::unique_ptr<Machine> createMachine(const Environment& environment, const VmOptions& options) {
    if (environment.clock.kind() == ClockKind::Live) {
        return std::make_unique<LiveMachine>(environment);
    }
    return std::make_unique<SteppedMachine>(environment, options.costs, options.suspension.seed);
}

} // namespace

struct Vm::Parts {
    Parts(Clock& clock, const RunTables& tables, const VmOptions& options)
        : state{clock, tables, options}, calls{state},
          environment{clock,
                      state.program,
                      tables.code,
                      state.heap,
                      state.statics,
                      calls,
                      clock.kind() == ClockKind::Stepped ? options.detail : EventDetail{}},
          machine{createMachine(environment, options)}, vmThread{state, *machine},
          threadsToAwait{std::ranges::count(state.program.threads, false, &ThreadInfo::daemon)} {
        for (const ThreadInfo& thread : state.program.threads) {
            state.mutators.push_back(std::make_unique<Mutator>(
                static_cast<ThreadId>(state.mutators.size()), thread.tier,
                Mutator::Surroundings{clock, state.gate, state.events, machine->pollTargets()}));
        }
        state.collector =
            std::make_unique<Generational>(state.heap, state.roots, state.observer, options.collector);
    }

    VmState state;
    VmCalls calls;
    Environment environment;
    std::unique_ptr<Machine> machine;
    VmThread vmThread;
    std::atomic<std::ptrdiff_t> threadsToAwait;
    Word starting{1};
};

Vm::Vm(Clock& clock, std::shared_ptr<const Program> program, const VmOptions& options) {
    CodeCache code{*program, options.compile};
    tables_ =
        std::make_shared<RunTables>(RunTables{std::move(program), std::move(code), HeapLayout{options.heap},
                                              clock.kind(), options.suspension.mode, options.detail});
    parts_ = std::make_unique<Parts>(clock, *tables_, options);
    buildInitialHeap(parts_->state);
}

void Vm::start() {
    VmState& vm = parts_->state;
    // They set off together, or busy threads would slow down the making of the rest.
    const auto setOff = [&] {
        parts_->starting = 0;
        vm.clock.wake(parts_->starting);
    };
    vm.clock.start(Clock::Role::VmThread, [this] { parts_->vmThread.run(); });
    auto next = vm.mutators.begin();
    try {
        for (; next != vm.mutators.end(); ++next) {
            vm.clock.start(Clock::Role::Mutator, [this, mutator = next->get()] { runMutator(*mutator); });
        }
    } catch (...) {
        abandon();
        std::for_each(next, vm.mutators.end(),
                      [](const auto& unborn) { unborn->becomeSafe(ThreadState::Terminated); });
        setOff();
        throw;
    }
    setOff();
}

Vm::~Vm() = default;

void Vm::runMutator(Mutator& mutator) {
    VmState& vm = parts_->state;
    while (parts_->starting != 0) {
        vm.clock.wait(parts_->starting, 1, never);
    }
    mutator.leaveSafeState();
    mutator.resumeJava();
    if (!mutator.mustExit()) {
        parts_->machine->run(mutator);
    }

    mutator.context().frame = nullptr;
    mutator.handles().clear();
    mutator.context().tlab.retire(vm.heap);
    if (!vm.program.threads[mutator.id()].daemon && --parts_->threadsToAwait == 0) {
        vm.end(Outcome::Completed);
    }
    vm.waits.threadEnded();
    mutator.becomeSafe(ThreadState::Terminated);
}

EventStream& Vm::events() {
    return parts_->state.events;
}

void Vm::requestCollection() {
    parts_->state.operations.requestForUser();
}

void Vm::stop() {
    parts_->state.end(Outcome::Stopped);
}

void Vm::abandon() {
    // In this order, so that whoever wakes to a half-collected heap already knows to leave.
    stop();
    parts_->state.observer.abandon();
}

} // namespace stillpoint
