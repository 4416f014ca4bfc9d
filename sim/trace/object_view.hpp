#pragma once

#include "core/code/instruction.hpp"
#include "core/heap/extent.hpp"
#include "core/heap/object.hpp"
#include "core/platform/clock.hpp"

#include <map>

namespace stillpoint {

/// An object's identity, which stays as it moves. Numbered from 1 in order of appearance; 0 is null.
using ObjectId = std::uint32_t;

/// In the collection in progress. Outside one, everything is white.
enum class Colour : std::uint8_t { White, Grey, Black };

/// Something in an object's life.
struct Episode {
    /// The first four are those of Move.
    enum class Kind : std::uint8_t {
        Copied,
        Tenured,
        Overflowed,
        Slid,
        Seen,
        Allocated,
        Kept,
        Hashed,
        Finalizable,
        Freed
    };

    Time time = 0;
    Kind kind = Kind::Seen;
    Ref address = Ref::Null;
    std::uint32_t detail = 0; ///< the thread that allocated it, or its age after a copy
};

struct ObjectView {
    Ref address = Ref::Null;
    Address size = 0;
    ClassId classId = 0;
    std::uint32_t length = 0;
    std::uint32_t age = 0;
    std::uint32_t name = noName;
    MarkWord header = MarkWord::ofAge(0);         ///< apart from the age, and from any forwarding
    std::map<std::uint32_t, ObjectId> references; ///< by offset, leaving out nulls
    std::uint32_t lastCleared = 0; ///< the offset of the reference that last became null, if any has
    std::int64_t count = 0;        ///< under reference counting
    bool beingMade = false;        ///< its thread has yet to put it in a variable
    bool finalized = false;        ///< or on its way to be
    bool floating = false;         ///< it was garbage when a concurrent cycle kept it

    ThreadId maker = vmThreadId; ///< if its allocation was seen
    Site madeAt;                 ///< stepped only

    Colour colour = Colour::White;
    bool adjusted = false;       ///< by the compaction in progress
    std::uint32_t reachedAs = 0; ///< its place, from 1, in the order of the latest trace
    Ref forwardedTo = Ref::Null;
    Ref cameFrom = Ref::Null; ///< when it last moved

    std::vector<Episode> history; ///< the first, and the last few
    std::int64_t forgottenEpisodes = 0;

    [[nodiscard]] Extent extent() const { return Extent::of(address, size); }
    void remember(Time time, Episode::Kind kind, std::uint32_t detail = 0) {
        constexpr std::size_t remembered = 8;
        if (history.size() == remembered) {
            history.erase(history.begin() + 1);
            ++forgottenEpisodes;
        }
        history.push_back({time, kind, address, detail});
    }
};

} // namespace stillpoint
