// How strongly each object can be reached, and by which way. It is worked out from the picture that
// events give, and so can say what a collector ought to find before any has looked.
//
// An object is as reachable as the best path to it, and a path is as strong as its weakest link.

#pragma once

#include "sim/trace/roots_state.hpp"

namespace stillpoint {

enum class Reach : std::uint8_t { Strong, Soft, Weak, Finalizable, Phantom, None };

class Reachability {
public:
    /// The last step of a shortest way to an object.
    struct Link {
        enum class Kind : std::uint8_t {
            Root,
            Field,
            Loader,    ///< from an instance, to its class's loader
            Static,    ///< from a loader, through the root of one of its classes' statics
            Finalizer, ///< it is registered to be finalized
            Maker,     ///< it is on its way into a variable
            Count,     ///< all that is known is that its count is too high to be all from other objects
        };

        ObjectId to = 0;
        Kind kind = Kind::Root;
        ObjectId from = 0;
        std::uint32_t offset = 0;
        RootSlot root;
    };

    /// With `without`, as it would be if that object were not there.
    Reachability(const HeapState& heap, const RootsState& roots, ObjectId without = 0);

    [[nodiscard]] Reach of(ObjectId object) const;
    /// How many can be reached at all.
    [[nodiscard]] std::size_t count() const { return found_.size(); }
    /// From the root onwards. Empty if there is none.
    [[nodiscard]] std::vector<Link> pathTo(ObjectId object) const;
    /// The others that would stop being as reachable as they are, if that object were gone.
    [[nodiscard]] std::vector<ObjectId> retainedBy(ObjectId object) const;

private:
    void startFromRoots();
    void visit(const Link& link, Reach reach);

    const HeapState& heap_;
    const RootsState& roots_;
    std::map<ObjectId, std::pair<Reach, Link>> found_;
    std::array<std::deque<Link>, 5> toVisit_; ///< by Reach
    std::multimap<ObjectId, RootSlot> staticsOfLoader_;
};

/// Under reference counting: the objects that nothing but cycles keeps.
[[nodiscard]] std::set<ObjectId> leakedIn(const HeapState& heap);

} // namespace stillpoint
