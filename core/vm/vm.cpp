#include "core/vm/vm.hpp"

#include "core/exec/live_machine.hpp"
#include "core/exec/stale_check.hpp"
#include "core/gc/collectors/reference_counting.hpp"
#include "core/vm/initial_heap.hpp"
#include "core/vm/skip.hpp"
#include "core/vm/vm_calls.hpp"
#include "core/vm/vm_thread.hpp"

#include <ranges>

namespace stillpoint {
namespace {

std::unique_ptr<Machine> createMachine(const Environment& environment, const VmOptions& options,
                                       RunTables& tables) {
    if (environment.clock.kind() == ClockKind::Live) {
        auto machine = std::make_unique<LiveMachine>(environment);
        tables.machineCode = machine->listing();
        return machine;
    }
    return std::make_unique<SteppedMachine>(environment, options.costs, options.suspension.seed);
}

} // namespace

struct Vm::Parts {
    Parts(Clock& clock, RunTables& tables, const VmOptions& options)
        : state{clock, tables, options}, calls{state},
          staleCheck{state.shadow ? std::make_unique<StaleCheck>(*state.shadow, clock, state.heap,
                                                                 state.roots.tables())
                                  : nullptr},
          environment{clock,
                      state.program,
                      tables.code,
                      state.tiering,
                      state.heap,
                      state.statics,
                      state.numbers,
                      state.gc,
                      staleCheck.get(),
                      calls,
                      options.stalls,
                      clock.kind() == ClockKind::Stepped && options.detail.instructions},
          machine{createMachine(environment, options, tables)}, profiler{state, *machine},
          vmThread{state, *machine, profiler} {
        while (state.mutators.size() < state.program.declaredThreads()) {
            state.mutators.add(nextMutator());
        }
    }

    std::unique_ptr<Mutator> nextMutator() {
        constexpr std::size_t scriptStack = std::size_t{256} * 1024;
        // Our frames are about twice the size of HotSpot's.
        return std::make_unique<Mutator>(
            static_cast<ThreadId>(state.mutators.size()),
            Mutator::Surroundings{state.clock, state.gate, state.events, machine->pollTargets(),
                                  environment.announcesInstructions, state.mutatorsFollowObjects,
                                  state.program.java ? 2 * state.options.stackBytes : scriptStack});
    }

    VmState state;
    VmCalls calls;
    std::unique_ptr<StaleCheck> staleCheck;
    Environment environment;
    std::unique_ptr<Machine> machine;
    Profiler profiler;
    VmThread vmThread;
    Word starting{1};
    std::uint32_t revisions = 0; ///< that have been made
};

Vm::Vm(Clock& clock, std::shared_ptr<const Program> program, const VmOptions& options) {
    auto revisions = options.revisions | std::views::transform(&Revision::compile) |
                     std::ranges::to<std::vector<CompileOptions>>();
    CodeCache code{*program, options.compile, revisions};
    const auto tables = std::make_shared<RunTables>(
        RunTables{std::move(program), std::move(code), HeapLayout{options.heap}, clock.kind(),
                  options.suspension.mode, options.detail, options.profileInterval > 0, options.collector,
                  options.biasedLocking ? MarkWord::ofAge(0).biasedToNobody() : MarkWord::ofAge(0)});
    tables->revisedCollector.append_range(options.revisions | std::views::transform(&Revision::collector));
    parts_ = std::make_unique<Parts>(clock, *tables, options);
    tables_ = tables;
    parts_->state.events.silent = options.silent;
    parts_->state.addMutator = [this] { return addMutator(); };
    buildInitialHeap(parts_->state);
    if (parts_->staleCheck) {
        parts_->staleCheck->noteStatics();
    }
    if (options.skipTo && clock.kind() == ClockKind::Stepped) {
        beginSkip(parts_->state);
    }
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
        if (parts_->profiler.needsThread()) {
            vm.clock.start(Clock::Role::VmThread, [this] { parts_->profiler.sampleAnywhere(); });
        }
        for (; next != vm.mutators.end(); ++next) {
            vm.clock.start(Clock::Role::Mutator, [this, mutator = next->get()] { runMutator(*mutator); });
        }
    } catch (...) {
        abandon();
        std::for_each(next, vm.mutators.end(), [](const auto& unborn) { unborn->leaveForGood(); });
        setOff();
        throw;
    }
    setOff();
}

Vm::~Vm() = default;

bool Vm::addMutator() {
    VmState& vm = parts_->state;
    std::unique_ptr<Mutator> made = parts_->nextMutator();
    Mutator& mutator = *made;
    // The VM thread may have armed the others already, and will not come back for this one.
    mutator.armPoll();
    vm.mutators.add(std::move(made));
    vm.waits.threadAdded();
    try {
        vm.clock.start(Clock::Role::Mutator, [this, &mutator] { runMutator(mutator); });
    } catch (const std::system_error&) {
        vm.waits.threadEnded();
        mutator.leaveForGood();
    }
    return !mutator.gone();
}

void Vm::runMutator(Mutator& mutator) {
    VmState& vm = parts_->state;
    while (parts_->starting != 0) {
        vm.clock.wait(parts_->starting, 1, never);
    }
    if (!vm.program.threads[mutator.id()].dormant) {
        live(mutator);
    }
    while (vm.program.threads[mutator.id()].dormant && vm.threads.awaitStart(mutator)) {
        live(mutator);
    }
    vm.waits.threadEnded();
    mutator.leaveForGood();
}

void Vm::live(Mutator& mutator) {
    VmState& vm = parts_->state;
    mutator.leaveSafeState();
    if (!mutator.mustExit()) {
        parts_->machine->run(mutator);
    }
    if (const StaticId object = vm.program.threads[mutator.id()].object;
        object != noStatic && !mutator.mustExit()) {
        vm.barriers.storeRoot(mutator, vm.statics[object], Ref::Null);
        mutator.events().record(event::RootSet{vm.program.slotOfStatic(object), Ref::Null});
        if (ReferenceCounting* counts = vm.barriers.counts()) {
            counts->settle(mutator, vm.clock);
        }
    }
    mutator.setFrame(nullptr);
    mutator.handles().clear();
    mutator.rawAddresses().clear();
    mutator.context().tlab.retire(vm.heap);
    // Safe first, so that whoever joins it finds it gone.
    mutator.becomeSafe(ThreadState::Terminated);
    if (vm.threads.end(mutator.id())) {
        vm.end(vm.verdict);
    }
}

EventStream& Vm::events() {
    return parts_->state.events;
}

void Vm::requestCollection() {
    parts_->state.operations.requestForUser();
}

void Vm::steer(Steering how, ThreadId target, const HandStore& store) {
    VmState& vm = parts_->state;
    if (how == Steering::Collect) {
        requestCollection(); // the pause says who asked
        return;
    }
    if (how == Steering::Store) {
        store.perform(vm, parts_->staleCheck.get());
    } else if (how == Steering::Revise) {
        const Revision& revision = vm.options.revisions[parts_->revisions++];
        vm.options.collector = revision.collector;
        vm.options.verify = revision.verify;
        vm.tiering.revise();
    }
    vm.vmEvents.record(event::Steered{how, target, store.value, parts_->revisions});
}

bool Vm::isEnding() const {
    return parts_->state.gate.exiting();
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
