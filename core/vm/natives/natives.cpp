#include "core/vm/natives/natives.hpp"

namespace stillpoint {

void Natives::call(Mutator& mutator, const Instruction& instruction) {
    const bool callsVm = instruction.op == Op::CallVm;
    if (callsVm) {
        mutator.enterVm();
    }
    const Slot result = perform({vm_, mutator, instruction});
    if (callsVm) {
        mutator.pollAndResume(Reason::VmCall);
    }
    if (instruction.result != noVariable) {
        mutator.variable(instruction.result) = result;
    }
}

Slot Natives::perform(const NativeCall& call) {
    Mutator& mutator = call.mutator;
    const Native which = call.which();
    if (which <= Native::ParseDigits || which == Native::Write) {
        return performOnText(call);
    }
    if (which <= Native::Enqueue) {
        return which <= Native::AboutRun ? performInquiry(call) : performOnMemory(call);
    }
    switch (which) {
    case Native::HoldsLock:
        return slotFor(std::ranges::contains(mutator.biasedLocks(), call.argument<Ref>(0)) ||
                       vm_.monitors.holds(mutator, call.argument<Ref>(0)));
    case Native::Notify:
        return slotFor(vm_.monitors.notify(mutator, call.argument<Ref>(0), call.argument(1)));
    case Native::Alert: vm_.waits.change([&] { places_[call.argument(0)].alerted = true; }); break;
    case Native::ClearAlert: places_[mutator.id()].alerted = false; break;
    case Native::StateOf: return stateOf(call.argument(0));
    case Native::Sleep: sleep(call, Reason::Sleeping); break;
    case Native::Park: sleep(call, Reason::Awaiting); break;
    case Native::Await: return slotFor(await(call));
    case Native::Start: return slotFor(start(call));
    case Native::AwaitFinalizers:
        vm_.waits.wait(mutator, ThreadState::Blocked, Reason::Awaiting, vm_.finalizers.idle());
        break;
    case Native::Uncaught:
        if (const Ref thrown = call.argument<Ref>(0); thrown != Ref::Null) {
            fail(call, Failure::Uncaught, vm_.heap.at(thrown).classId());
        } else { // there was no room even for the library to start
            fail(call, Failure::OutOfMemory, wordsIn(smallestObject));
            vm_.end(Outcome::OutOfMemory);
        }
        vm_.verdict = call.argument<bool>(1) ? Outcome::OutOfMemory : Outcome::Exception;
        break;
    default:
        if (call.argument(0) != 0) {
            fail(call, Failure::ExitStatus, call.argument(0));
        }
        vm_.end(call.argument(0) != 0 ? Outcome::Exception : Outcome::Completed);
        break;
    }
    return 0;
}

void Natives::fail(const NativeCall& call, Failure failure, std::uint32_t operand) {
    call.mutator.events().record(event::Failed{call.mutator.context().frame->site(), failure, operand});
}

Time Natives::deadlineFor(const Mutator& mutator, Time nanoseconds) {
    places_[mutator.id()].timed = nanoseconds >= 0;
    const Time unit = vm_.clock.kind() == ClockKind::Live ? 1 : vm_.options.instructionTime;
    return nanoseconds < 0 ? never : vm_.clock.now() + ((nanosecondsOf(nanoseconds, 1) + unit - 1) / unit);
}

void Natives::sleep(const NativeCall& call, Reason why) {
    std::atomic<bool>& alerted = places_[call.mutator.id()].alerted;
    vm_.waits.wait(
        call.mutator, ThreadState::Blocked, why, [&] { return alerted.load(); },
        deadlineFor(call.mutator, call.argument<Time>(0)));
    alerted = false;
}

bool Natives::await(const NativeCall& call) {
    std::atomic<bool>& alerted = places_[call.mutator.id()].alerted;
    vm_.locking.inflateOwn(call.mutator, call.argument<Ref>(0));
    const std::optional<bool> notified =
        vm_.monitors.wait(call.mutator, call.argument<Ref>(0),
                          deadlineFor(call.mutator, call.argument<Time>(1)), [&] { return alerted.load(); });
    alerted = false;
    return notified.value_or(false);
}

std::int32_t Natives::stateOf(ThreadId thread) const {
    enum State : std::uint8_t { Running, Blocked, Waiting, TimedWaiting };
    const Mutator& mutator = *vm_.mutators[thread];
    switch (mutator.status().state == ThreadState::Blocked ? mutator.safeBecause() : Reason::None) {
    case Reason::Monitor: return Blocked;
    case Reason::Sleeping:
    case Reason::Awaiting:
    case Reason::ObjectWait: return places_[thread].timed ? TimedWaiting : Waiting;
    default: return Running;
    }
}

std::optional<ThreadId> Natives::findPlace(const NativeCall& call) {
    if (const auto fresh = static_cast<ThreadId>(vm_.mutators.size()); fresh < places_.size()) {
        (*vm_.tables.addedNames)[fresh] = utf8Of(std::u16string_view{call.elements<char16_t>(1)});
        call.mutator.events().record(event::ThreadAdded{fresh});
        if (vm_.addMutator()) {
            return fresh;
        }
    }
    for (auto place = static_cast<ThreadId>(vm_.program.declaredThreads()); place < vm_.mutators.size();
         ++place) {
        if (!vm_.threads.isAlive(place) && !vm_.mutators[place]->gone()) {
            return place;
        }
    }
    return std::nullopt;
}

std::int32_t Natives::start(const NativeCall& call) {
    call.mutator.awaitReader();
    const std::scoped_lock lock{starting_};
    const std::optional<ThreadId> place = call.mutator.mustExit() ? std::nullopt : findPlace(call);
    if (!place) {
        return -1;
    }
    const StaticId slot = vm_.program.threads[*place].object;
    storeShared(vm_.statics[slot], call.argument<Ref>(0));
    call.announceRoot(slot, call.argument<Ref>(0));
    places_[*place].alerted = false;
    static_cast<void>(vm_.threads.start(*place, call.argument<bool>(2)));
    return static_cast<std::int32_t>(*place);
}

} // namespace stillpoint
