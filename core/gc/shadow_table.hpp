// The shadow table: what is really where, for a run with a safeguard switched off.
//
// Such a run makes references that are stale, and a real VM would crash on one sooner or later. So we
// follow every object as the collector moves and frees it, and note which object each field is meant to
// refer to. The collector leaves alone a reference that leads to no object, and the first instruction
// to use one ends the run (exec/stale_check.hpp). Nothing here keeps an object alive or mends anything.
//
// It is for the stepped clock only, where one thread runs at a time.

#pragma once

#include "core/code/instruction.hpp"
#include "core/event/event.hpp"

#include <functional>
#include <map>
#include <memory>

namespace stillpoint {

class ShadowTable : Pinned {
public:
    struct Identity;

    /// What a slot is meant to refer to, and the last write that handed the reference on while it was good.
    struct Meaning {
        std::shared_ptr<Identity> object;
        ThreadId writer = vmThreadId;
        Site site;
        Time writtenAt = 0;
    };

    /// The step of a collection by which an object left an address.
    struct Departure {
        Time at = 0;
        std::uint32_t collection = 0; ///< from 1
        Phase phase = Phase::Roots;
    };

    struct Identity {
        Ref address = Ref::Null; ///< null once it is freed
        std::uint32_t name = noName;
        std::map<Address, Meaning> fields;
        std::map<Ref, Departure> departures;
    };

    explicit ShadowTable(const Clock& clock) : clock_{clock} {}
    ~ShadowTable() {
        freeIf([](Ref /*object*/) { return true; }); // or cycles would keep one another
    }

    /// Takes in an allocation, or something that the collector has done.
    void follow(const event::Any& what);
    void freeIf(const std::function<bool(Ref)>& dead);

    /// The object that is there, or that this collection has copied away from there. Null if there is none.
    [[nodiscard]] std::shared_ptr<Identity> at(Ref address) const;

    /// While the collector has the heap's lock, whoever would allocate or change a header waits.
    void lockHeap(bool locked) { locked_ = locked; }
    void awaitHeap(Clock& clock) const {
        while (locked_) {
            clock.spend(1);
        }
    }

private:
    std::shared_ptr<Identity> depart(Ref from, Ref to);

    const Clock& clock_;
    std::map<Ref, std::shared_ptr<Identity>> objects_;
    std::map<Ref, std::shared_ptr<Identity>> originals_;
    Departure step_;
    bool locked_ = false;
};

} // namespace stillpoint
