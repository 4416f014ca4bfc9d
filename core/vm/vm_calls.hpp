// Calls from Java code into the VM.
//
// The thread is "in the VM" for their duration, which is unsafe, and polls on the way back. So they
// are safepoints, even where the code around them has none. While a call sleeps or waits, the thread
// is blocked or in native code, and safe.
#pragma once

#include "core/exec/operations.hpp"
#include "core/vm/vm_state.hpp"

namespace stillpoint {

class VmCalls final : public Runtime {
public:
    explicit VmCalls(VmState& vm) : vm_{vm} {}

    Ref allocateSlowly(Mutator& mutator, Address bytes) override;
    void name(Ref object, std::uint32_t name) override;
    void call(Mutator& mutator, const Instruction& instruction) override;
    void fail(Mutator& mutator, Failure failure, std::uint32_t operand) override;

private:
    void announceAllocation(Mutator& mutator, Ref object, Address tlabEndBefore);
    void dispatch(Mutator& mutator, const Instruction& instruction);
    static void pause(Mutator& mutator, Time until, ThreadState state, Reason why);
    void print(Mutator& mutator, std::uint32_t text);
    void resizeHandles(Mutator& mutator, std::size_t count, Ref value) const;

    VmState& vm_;
    std::mutex names_;
};

} // namespace stillpoint
