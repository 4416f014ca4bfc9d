#pragma once

#include "core/exec/operations.hpp"

#include <memory>

namespace stillpoint::x86 {

/// The machine instructions from `start` to the start of the next range.
struct CodeRange {
    std::uint32_t start = 0;
    Site site;
    enum class Kind : std::uint8_t {
        Stub,       ///< shared by all methods
        OutOfLine,  ///< a prologue or a slow path
        Sequence,   ///< the site's instruction; only at its start does the site's map describe it
        Arithmetic, ///< the site's instruction, which touches no reference: the map holds throughout
    } kind = Kind::Stub;
};

/// All of a run's compiled methods as x86-64 code, and the table that leads back from a program
/// counter to an instruction. The code is never writable and executable at the same address.
class MachineCode : Pinned {
public:
    /// Performs the current instruction for `thread`. Returns false if the thread must exit.
    using SlowPath = bool (*)(void* thread);

    MachineCode(const Environment& environment, const void* pollingPage, SlowPath slowPath);
    ~MachineCode();

    /// Runs a method as the thread's outermost frame.
    void run(CodeId method, Mutator& mutator, void* thread) const;

    // These are safe to call from a signal handler.
    [[nodiscard]] const CodeRange* rangeAt(std::uint64_t pc) const;
    [[nodiscard]] std::uint64_t startOf(const CodeRange& range) const { return executable_ + range.start; }
    [[nodiscard]] std::uint64_t endOf(const CodeRange& range) const { return startOf(*(&range + 1)); }
    /// Jumping here from anywhere but a stub returns from `run`.
    [[nodiscard]] std::uint64_t exitStub() const { return executable_ + exitOffset_; }

    /// Replaces the first byte of each trap site with `int3`, or puts it back.
    void plantTraps();
    void removeTraps();

private:
    struct Memory;
    struct TrapSite {
        std::uint32_t offset;
        std::uint8_t original;
    };

    std::unique_ptr<Memory> memory_;
    std::byte* heapBase_;
    std::vector<std::uint8_t> isReferenceArray_;
    std::vector<CodeRange> ranges_;
    std::vector<std::uint32_t> entries_;
    std::vector<TrapSite> trapSites_;
    std::uint64_t executable_ = 0;
    std::uint8_t* writable_ = nullptr;
    std::uint32_t exitOffset_ = 0;
};

} // namespace stillpoint::x86
