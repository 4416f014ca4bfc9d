// Tracing: finding everything that the roots can reach. Marking and copying are both this.
//
// An object is white until it is reached, grey until its fields have been followed, and then black.
//
// 1. Reach what each root refers to.
// 2. Take a grey object, and reach what each of its fields refers to, until none is grey.
// 3. A class loader is needed if it has been reached, or an instance of one of its classes has. Its
//    classes' statics are then roots too, so go back to 2.
// 4. Settle the reference objects (references.hpp).
// 5. Whatever is still white is garbage. Clear the weak roots that lead to it, and unload the classes
//    of the loaders among it.
//
// The grey objects are in a worklist, since recursion down a long list would overflow our own stack.

#pragma once

#include "core/gc/gc_parts.hpp"
#include "core/gc/lookahead.hpp"

#include <set>

namespace stillpoint {

class Tracer : Pinned {
public:
    struct Plan {
        CollectionKind kind = CollectionKind::Full;
        bool clearsSoft = false;
        bool concurrent = false;
    };

    virtual ~Tracer();

    /// Reaches the object, which may be null, and returns where it is now.
    virtual Ref keepAlive(Ref object) = 0;
    /// Where the object is now, or null if it has not been reached.
    [[nodiscard]] virtual Ref survivorOf(Ref object) const = 0;
    [[nodiscard]] bool isDead(Ref object) const {
        return object != Ref::Null && survivorOf(object) == Ref::Null;
    }

    /// Step 1. It may be done again later.
    void traceRoots();
    /// Steps 2 and 3.
    void complete();
    /// Steps 2 to 5.
    void finish();

    /// The collector's own store into an object.
    void store(Ref holder, Address offset, Ref value);

protected:
    Tracer(const GcParts& gc, const Plan& plan, TraceOrder order);

    /// Step 2.
    virtual void drain() = 0;
    [[nodiscard]] const GcParts& gc() const { return gc_; }
    /// Announces a root, and reaches its object.
    Ref traceRoot(RootSlot slot, Ref value);

    void pushGrey(Ref object) { worklist_.push_back(object); }
    [[nodiscard]] bool hasGrey() const { return first_ < worklist_.size() || !path_.empty(); }

    /// Whether fields may be followed a little after their objects have been scanned.
    [[nodiscard]] bool mayLookAhead() const {
        return order_ != TraceOrder::DepthFirst && !threadsRun_ && !gc_.observer.isWatched();
    }
    [[nodiscard]] bool isDepthFirst() const { return order_ == TraceOrder::DepthFirst; }
    /// Unless it goes depth first.
    Ref takeGrey() { return order_ == TraceOrder::BreadthFirst ? takeFirst() : takeLast(); }

    /// Does the next thing on the worklist, calling `follow(holder, offset)` for each field to follow.
    template <class Follow> void scanNext(Follow follow) {
        if (order_ == TraceOrder::DepthFirst) [[unlikely]] {
            if (const Work work = nextInDepth(); work.offset > finished) {
                follow(work.object, work.offset);
            }
        } else {
            scan(takeGrey(), follow);
        }
    }

    /// Follows all of a grey object's fields.
    template <class Follow> void scan(Ref object, Follow follow) {
        const Address skipped = inspect(object);
        gc_.heap.forEachReference(object, [&](Address offset) {
            if (offset != skipped) {
                follow(object, offset);
            }
        });
        blacken(object);
    }

    /// A young collection finds an old object's references to young ones by its card. No mutator will
    /// store this one again, so we have to dirty that.
    void remember(Ref holder, Address offset, Ref value) {
        if (gc_.heap.isYoung(value) && !gc_.heap.isYoung(holder)) {
            const Card card = gc_.heap.cardFor(holder, offset);
            gc_.heap.cards().dirty(card);
            gc_.observer.note(event::CardChanged{card, 1});
        }
    }

private:
    /// A field to follow, or one of these two.
    static constexpr std::uint32_t wholeObject = 0;
    static constexpr std::uint32_t finished = 1;
    struct Work {
        Ref object;
        std::uint32_t offset;
    };

    /// Notes what is special about the object's class. Returns the offset of a field to pass over, or 0.
    Address inspect(Ref object) {
        const ClassInfo& info = gc_.heap.classOf(object);
        if (info.loader != noStatic) [[unlikely]] {
            noteInUse(info.loader);
        }
        return info.isReference() && gc_.references.discover(object) ? referentOffset : 0;
    }
    void blacken(Ref object) {
        gc_.observer.note(event::ObjectScanned{object});
        if (threadsRun_ || !awaited_.empty()) [[unlikely]] {
            tellOthers(object);
        }
    }
    Ref takeLast() {
        const Ref object = worklist_.back();
        worklist_.pop_back();
        return object;
    }
    Ref takeFirst();
    void noteInUse(StaticId loader);
    /// Kept from one collection to the next, since fresh memory is slow to come by.
    static std::vector<Ref>& spareWorklist();
    Work nextInDepth();
    void tellOthers(Ref scanned);
    bool traceNeededLoaders();
    void clearWeakRoots();

    const GcParts& gc_;
    TraceOrder order_;
    bool threadsRun_;

    std::vector<Ref> worklist_ = std::exchange(spareWorklist(), {});
    std::vector<Work> path_; ///< depth first, what is left to do of the objects that have been entered
    std::size_t first_ = 0;  ///< breadth first, what lies before this is done
    std::set<StaticId> loadersInUse_;
    std::vector<std::pair<Ref, std::uint32_t>> awaited_; ///< named objects whose scanning a script waits for
};

} // namespace stillpoint
