#pragma once

#include <cstdint>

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

    /// Whether running compiled code has to do something at each site.
    [[nodiscard]] bool polls() const { return sites != SiteKind::Nop && sites != SiteKind::Anywhere; }
};

} // namespace stillpoint
