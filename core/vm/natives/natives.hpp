// The class library's native methods, and among them those for threads.
//
// 1. A thread that the program starts gets a place: a mutator, with a thread of the clock's. Once all
//    places have been used, it gets one whose thread has ended.
// 2. Sleeping, parking and waiting all end at a deadline, or at an alert. Whether an alert means an
//    interrupt or a permit is the library's business.
#pragma once

#include "core/vm/natives/native_call.hpp"

namespace stillpoint {

class Natives : Pinned {
public:
    explicit Natives(VmState& vm) : vm_{vm}, places_(vm.program.java ? vm.program.threads.size() : 0) {}

    /// Performs an Intrinsic or a CallVm.
    void call(Mutator& mutator, const Instruction& instruction);

private:
    struct Place {
        std::atomic<bool> alerted{false};
        std::atomic<bool> timed{false};
    };

    Slot perform(const NativeCall& call);
    /// Notes that a wait of so many nanoseconds, or for ever if that is negative, begins.
    Time deadlineFor(const Mutator& mutator, Time nanoseconds);
    void sleep(const NativeCall& call, Reason why);
    bool await(const NativeCall& call);
    [[nodiscard]] std::int32_t stateOf(ThreadId thread) const;
    std::int32_t start(const NativeCall& call);
    [[nodiscard]] std::optional<ThreadId> findPlace(const NativeCall& call);
    static void fail(const NativeCall& call, Failure failure, std::uint32_t operand);

    VmState& vm_;
    std::vector<Place> places_;
    std::mutex starting_;
};

} // namespace stillpoint
