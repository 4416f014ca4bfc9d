// The processor and the kernel, as the stepped clock models them.
//
// - A poll of an armed flag stops the thread at once. A poll of a protected page costs a fault first.
// - A signal takes a while to land, during which its thread runs on. It lands between instructions,
//   half the time inside an unsafe sequence that was under way, or in a stub. A miss costs a resume.
// - Reaching a planted trap costs a trap.
#pragma once

#include "core/exec/interpreter.hpp"
#include "core/platform/random.hpp"
#include "core/safepoint/machine.hpp"

namespace stillpoint {

struct TickCosts {
    Ticks fault = 2;
    Ticks signal = 3;
    Ticks resume = 2;
    Ticks trap = 2;

    bool operator==(const TickCosts&) const = default;
};

class SteppedMachine final : public Machine, private Processor {
public:
    SteppedMachine(const Environment& environment, const TickCosts& costs, std::uint64_t seed);

    void run(Mutator& mutator) override;
    [[nodiscard]] PollTargets pollTargets() const override { return {}; }
    void protectPollingPage() override { pageProtected_ = true; }
    void unprotectPollingPage() override { pageProtected_ = false; }
    void interrupt(Mutator& mutator) override;
    std::uint32_t plantTraps() override;
    void removeTraps() override { trapsPlanted_ = false; }
    void evict(Mutator& /*mutator*/) override {} // the interpreter looks before each instruction

private:
    void beforeInstruction(Mutator& mutator) override;
    void insideUnsafeSequence(Mutator& mutator) override;
    void insideStub(Mutator& mutator) override;
    void poll(Mutator& mutator);
    [[nodiscard]] bool signalIsDue(const Mutator& mutator) const;
    void miss(Mutator& mutator, Miss why);

    const Environment& vm_;
    TickCosts costs_;
    Random coin_;
    std::vector<Time> signalLandsAt_;
    bool pageProtected_ = false;
    bool trapsPlanted_ = false;
};

} // namespace stillpoint
