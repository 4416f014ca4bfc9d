// Calls into the VM.
//
// The thread is "in the VM" for their duration, which is unsafe, and polls on the way back. So they
// are safepoints, even where the code around them has none. While a call sleeps or waits, the thread
// is blocked, and safe.
#pragma once

#include "core/vm/natives/natives.hpp"
#include "core/vm/vm_state.hpp"

namespace stillpoint {

class VmCalls final : public Runtime {
public:
    explicit VmCalls(VmState& vm) : vm_{vm}, natives_{vm} {}

    Ref allocateSlowly(Mutator& mutator, const NewObject& wanted) override;
    void call(Mutator& mutator, const Instruction& instruction) override;
    void fail(Mutator& mutator, Failure failure, std::uint32_t operand) override;
    void passBy(Mutator& mutator, Site site) override;
    void endAsCorrupted() override { vm_.end(Outcome::Corrupted); }

private:
    /// Returns false if there is nothing more to be done for it.
    bool makeRoom(Mutator& mutator, Address bytes);
    [[nodiscard]] WaitSet::Condition conditionFor(std::uint32_t signal);
    void takeFinalizable(Mutator& mutator, VariableId result);
    [[nodiscard]] event::Any outputFor(Mutator& mutator, const Instruction& instruction);
    void announceAllocation(Mutator& mutator, Ref object, Address tlabEndBefore) const;
    void dispatch(Mutator& mutator, const Instruction& instruction);
    void synchronize(Mutator& mutator, const Instruction& instruction);
    void request(Mutator& mutator, const Instruction& instruction);
    void collect(Mutator& mutator, Operation wanted);
    void startThreads(Mutator& mutator, const Instruction& instruction);
    static void sleepUntil(Mutator& mutator, Time time);
    static void print(Mutator& mutator, const event::Any& output);
    void deleteHandles(Mutator& mutator, std::size_t count) const;

    VmState& vm_;
    Natives natives_;
};

} // namespace stillpoint
