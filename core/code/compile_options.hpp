#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace stillpoint {

enum class CountedLoopPolls : std::uint8_t { None, StripMined, Every };

/// What a compiled safepoint site consists of. The suspension mode decides.
enum class SiteKind : std::uint8_t {
    Flag,       ///< compare a thread-local word, and branch
    GlobalPage, ///< one load from the polling page
    ThreadPage, ///< load the thread's page pointer, and load through it
    Nop,        ///< no poll: one byte that a trap can replace
    Anywhere,   ///< no sites at all: every instruction has a map
};

/// A line of a method's listing.
struct LineName {
    std::string method;
    std::uint32_t line = 0;

    bool operator==(const LineName&) const = default;
};

struct CompileOptions {
    SiteKind sites = SiteKind::GlobalPage;
    CountedLoopPolls countedLoopPolls = CountedLoopPolls::None;
    std::int64_t stripLength = 1000;
    /// Whether C2 treats a loop with a `long` index as counted, as HotSpot has since JDK 16.
    bool countsLongLoops = false;
    /// Whether the interpreter stops between any two instructions, as HotSpot's did until JDK 9.
    bool interpreterStopsAnywhere = true;
    /// Whether compiled maps leave out the locals that will not be read again.
    bool liveness = false;
    /// Whether C2 polls where an exception's handler lies backwards.
    bool pollsExceptionEdges = false;
    /// If not 0, compiled code polls about every so many instructions, whatever its loops are like.
    std::int64_t pollEvery = 0;
    std::vector<LineName> addedPolls;
    std::vector<LineName> removedPolls;
    /// Whether compiled code keeps what is needed to deoptimize it.
    bool debugInfo = true;
    /// How many calls and back edges make a tiered method hot in the interpreter, and then in C1.
    std::int64_t c1Threshold = 200;
    std::int64_t c2Threshold = 5000;
    /// Whether compiled code goes on from C1 to C2.
    bool reachesC2 = true;
    /// Whether C2's code has a Java program's small methods put in place of their calls.
    bool inlines = true;
    /// If not 0, arrays are copied and zeroed in pieces of so many bytes, with a poll between.
    std::uint64_t bulkChunk = 0;

    bool operator==(const CompileOptions&) const = default;
    /// Whether running compiled code has to do something at each site.
    [[nodiscard]] bool polls() const { return sites != SiteKind::Nop && sites != SiteKind::Anywhere; }
};

} // namespace stillpoint
