#pragma once

#include "core/exec/interpreter.hpp"
#include "core/exec/machine_listing.hpp"

#include <memory>

namespace stillpoint::x86 {

/// All of a run's compiled methods as x86-64 code, and the table that leads back from a program
/// counter to an instruction. The code is never writable and executable at the same address.
class MachineCode : Pinned {
public:
    /// Performs the current instruction for `thread`. Returns 0 to go on, or a MachineRunner::Exit.
    using SlowPath = std::uint8_t (*)(void* thread);

    MachineCode(const Environment& environment, const void* pollingPage, SlowPath slowPath);
    ~MachineCode();

    /// Runs the thread's innermost frame from its pc.
    MachineRunner::Exit run(Mutator& mutator, void* thread) const;
    [[nodiscard]] const std::shared_ptr<const MachineListing>& listing() const { return listing_; }

    // These are safe to call from a signal handler.
    [[nodiscard]] const CodeRange* rangeAt(std::uint64_t pc) const;
    [[nodiscard]] std::uint64_t startOf(const CodeRange& range) const { return executable_ + range.start; }
    [[nodiscard]] std::uint64_t endOf(const CodeRange& range) const { return startOf(*(&range + 1)); }
    /// Jumping here from anywhere but a stub returns from `run`, with what is in rax.
    [[nodiscard]] std::uint64_t exitStub() const { return executable_ + exitOffset_; }

    /// Replaces the first byte of each trap site with `int3`, or puts it back.
    void plantTraps();
    void removeTraps();

private:
    struct Memory;
    void findSites(const CodeCache& code);

    std::unique_ptr<Memory> memory_;
    std::byte* heapBase_;
    std::vector<std::uint8_t> isReferenceArray_;
    std::vector<const std::uint8_t*> elementSubtypes_;
    std::shared_ptr<const MachineListing> listing_;
    std::vector<std::uint64_t> entries_;             ///< by CodeId; 0 for the interpreter's
    std::vector<std::vector<std::uint32_t>> starts_; ///< of each instruction, by CodeId and pc
    std::vector<std::uint32_t> trapSites_;
    std::uint64_t executable_ = 0;
    std::uint8_t* writable_ = nullptr;
    std::uint32_t exitOffset_ = 0;
};

} // namespace stillpoint::x86
