// A mutator: a thread that runs the program, and its side of the safepoint protocol.
//
// A thread is safe when it is in native code, blocked or stopped. It then touches neither the heap
// nor its own frames, so the VM thread may.
//
// 1. To become safe, it publishes its new state. It does not poll.
// 2. To become unsafe, it publishes that first, and only then reads its poll. The VM thread does the
//    mirror image: it arms the poll, then reads the state. Each is a store followed by a load, so
//    both must be sequentially consistent; then at least one of the two sees the other.
// 3. If the poll is armed, it publishes "stopped for safepoint n" and sleeps at the gate.
// 4. On waking it goes back to 2, since the next safepoint may have begun. It disarms its own poll.
//
// Being safe is what textbooks call a safe region: the VM thread ignores a thread that is in one, and
// it is the thread that waits, if it wants to leave too soon. A thread that has not started or has
// ended is safe as well, and starting is one more way to become unsafe.
#pragma once

#include "core/event/event_stream.hpp"
#include "core/heap/tlab.hpp"
#include "core/platform/random.hpp"
#include "core/thread/frame.hpp"
#include "core/thread/safepoint_gate.hpp"

#include <map>

namespace stillpoint {

/// The part of a mutator that generated code reaches through its thread register.
struct alignas(64) MutatorContext {
    Word pollArmed{0};
    std::atomic<const void*> pollPage{nullptr};
    Tlab tlab;
    Frame* frame = nullptr; ///< the innermost; generated code sets it only when it calls the VM
    std::array<Slot, variableRegisters.size()> registers{}; ///< likewise
    std::byte* stackLimit = nullptr;
    void* exitStackPointer = nullptr;
    Slot returned = 0; ///< by the frame that generated code has returned from
};

/// What a per-thread poll reads through: a readable page, or one that always faults.
struct PollTargets {
    const void* disarmed = nullptr;
    const void* armed = nullptr;
};

/// A state, and for Stopped the safepoint's number: one word, so that one load sees both.
struct alignas(8) Status {
    ThreadState state = ThreadState::New;
    std::uint32_t safepoint = 0;
};

class Mutator : Pinned {
public:
    struct Surroundings {
        Clock& clock;
        SafepointGate& gate;
        EventStream& events;
        PollTargets pollTargets;
        /// Whether to announce even the briefest visit to the VM.
        bool announcesEveryState = false;
        /// Whether mutators record what they do to objects. The first that cannot keep up clears it.
        std::atomic<bool>& followsObjects;
        std::size_t stackBytes = 0;
    };

    /// Beyond the end of the stack, for the frames that throw a StackOverflowError.
    static constexpr std::size_t stackReserve = std::size_t{64} * 1024;

    Mutator(ThreadId id, const Surroundings& surroundings);

    [[nodiscard]] ThreadId id() const { return id_; }
    [[nodiscard]] bool runsCompiledCode() const { return compiled_.load(std::memory_order_relaxed); }
    [[nodiscard]] EventWriter& events() { return events_; }
    /// For signal handlers that may have interrupted `events()` itself.
    [[nodiscard]] EventWriter& handlerEvents() { return handlerEvents_; }
    /// Where to record what it does to objects, or null if nobody is following that.
    [[nodiscard]] EventWriter* objectLog() {
        return followsObjects_.load(std::memory_order_relaxed) ? roomyLog() : nullptr;
    }
    template <class What> void note(const What& what) {
        if (auto* log = objectLog()) {
            log->record(what);
        }
    }
    [[nodiscard]] Counters& counters() { return counters_; }
    /// Ticks that the current instruction has cost beyond its own, to be spent when it is over.
    [[nodiscard]] Ticks& owed() { return owed_; }
    /// Where its identity hashes come from, so that they do not depend on addresses.
    [[nodiscard]] Random& hashes() { return hashes_; }
    [[nodiscard]] bool mustExit() const { return gate_.exiting(); }

    // Frames, and the roots outside them.
    [[nodiscard]] MutatorContext& context() { return context_; }
    [[nodiscard]] std::byte* stack() const { return stack_.data(); }
    [[nodiscard]] std::byte* stackEnd() const { return stack_.data() + stack_.size() - (2 * stackReserve); }
    [[nodiscard]] Slot& slotAt(Frame& frame, Location location) {
        return location.inRegister ? context_.registers[location.index] : frame.slots()[location.index];
    }
    /// A variable of the innermost frame.
    [[nodiscard]] Slot& variable(VariableId id) {
        return slotAt(*context_.frame, context_.frame->code->home(id));
    }
    [[nodiscard]] Ref reference(VariableId id) { return static_cast<Ref>(variable(id)); }
    /// Makes this the innermost frame, or notes that the innermost has other code now.
    void setFrame(Frame* frame) {
        context_.frame = frame;
        compiled_.store(frame != nullptr && frame->code->isCompiled(), std::memory_order_relaxed);
    }
    /// Outermost first.
    [[nodiscard]] std::vector<Frame*> frames() const;
    [[nodiscard]] std::vector<Ref>& handles() { return handles_; }
    /// The objects that it has locked by their bias alone, once for each time.
    [[nodiscard]] std::vector<Ref>& biasedLocks() { return biasedLocks_; }
    /// For each variable that was given a raw address, where the object really is. A JVM has no such
    /// table, and would read whatever lay at the address.
    [[nodiscard]] std::map<std::pair<const Frame*, VariableId>, Ref>& rawAddresses() { return rawAddresses_; }
    /// Set at a safepoint, to have the thread leave generated code as soon as it resumes.
    [[nodiscard]] bool& mustLeaveCode() { return mustLeaveCode_; }

    // Transitions, on the thread itself. Those that may stop it need a frame that can be scanned.
    [[nodiscard]] bool pollArmed() const { return context_.pollArmed.load() != 0; }
    /// Stops for as long as safepoints are in progress, if the poll is armed.
    void poll(Reason how);
    /// A poll in running code, after which that code goes on.
    void pollAndResume(Reason how);
    /// Between the two unsafe states, as the code that it runs demands. It does not poll.
    void runIn(ThreadState state, Reason why) {
        home_ = {state, why};
        if (announced_ != home_) {
            resume();
        }
    }
    void enterVm();
    /// Back to the state of the code that it runs, without polling: the caller has just polled, or
    /// never became safe.
    void resume();
    /// Says what is keeping it from polling, until `resume`.
    void beginStall(Reason why);
    /// In the VM. Output must not be lost, so it blocks on a slow reader, as it would on a full pipe.
    void awaitReader();
    void becomeSafe(ThreadState state, Reason why = Reason::None);
    /// From a safe state back into the VM, where it is held if a safepoint is in progress.
    void leaveSafeState(Reason how = Reason::HeldOnReturn);
    /// The same without the poll, which is a mistake.
    void leaveSafeStateUnchecked() { publishUnsafe(ThreadState::InVm); }

    /// Sleeps until `done()`, the deadline or the end of the run. Whoever makes `done()` true unparks.
    template <class Done> void parkUntil(Time deadline, Done done) {
        for (std::uint32_t seen = permits_; !done() && !mustExit() && clock_.now() < deadline;
             seen = permits_) {
            clock_.wait(permits_, seen, deadline);
        }
    }
    void unpark();
    /// In a safe state. Live, it sleeps for a moment.
    void backOff();
    /// The last thing that its thread does.
    void leaveForGood() { gone_ = true; }

    // For the VM thread.
    void armPoll();
    [[nodiscard]] bool gone() const { return gone_; }
    [[nodiscard]] Status status() const { return status_.load(); }
    /// Why it last became safe.
    [[nodiscard]] Reason safeBecause() const { return safeBecause_.load(std::memory_order_relaxed); }
    [[nodiscard]] Time safeSince() const { return safeSince_.load(std::memory_order_relaxed); }
    /// How many interruptions have found it where it could not be kept.
    [[nodiscard]] Word& misses() { return misses_; }
    /// Where the interpreter last was. Generated code does not say, and has to be interrupted.
    [[nodiscard]] std::atomic<Site>& position() { return position_; }

private:
    EventWriter* roomyLog();
    Time announce(ThreadState state, Reason reason);
    void announceUnsafe(ThreadState state, Reason reason);
    void publishSafe(Status status, Reason reason);
    void publishUnsafe(ThreadState state);
    void disarmPoll();

    MutatorContext context_;
    ThreadId id_;
    bool announcesEveryState_;
    std::atomic<bool>& followsObjects_;
    Counters counters_;
    Ticks owed_ = 0;
    Random hashes_{id_};
    Clock& clock_;
    SafepointGate& gate_;
    EventWriter& events_;
    EventWriter& handlerEvents_;
    PollTargets pollTargets_;
    Pages stack_;
    std::vector<Ref> handles_;
    std::vector<Ref> biasedLocks_;
    std::map<std::pair<const Frame*, VariableId>, Ref> rawAddresses_;
    bool mustLeaveCode_ = false;
    std::pair<ThreadState, Reason> home_{ThreadState::InJava, Reason::None};
    std::pair<ThreadState, Reason> announced_{ThreadState::New, Reason::None};
    std::atomic<bool> compiled_{false};
    std::atomic<bool> gone_{false};
    std::atomic<Status> status_{Status{}};
    std::atomic<Time> safeSince_{0};
    std::atomic<Reason> safeBecause_{Reason::None};
    std::atomic<Site> position_{Site{}};
    Word permits_{0};
    Word misses_{0};
};

/// One thread at a time may add to them, while others look at those that there are.
class Mutators {
public:
    explicit Mutators(std::size_t most) : places_(most) {}

    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] auto begin() const { return places_.begin(); }
    [[nodiscard]] auto end() const { return begin() + static_cast<std::ptrdiff_t>(size()); }
    [[nodiscard]] const std::unique_ptr<Mutator>& operator[](ThreadId thread) const {
        return places_[thread];
    }

    void add(std::unique_ptr<Mutator> mutator) {
        places_[count_] = std::move(mutator);
        ++count_;
    }

private:
    std::vector<std::unique_ptr<Mutator>> places_;
    std::atomic<std::size_t> count_{0};
};

} // namespace stillpoint
