// Root enumeration: finding every reference that lies outside the heap.
//
// 1. Statics, in the order of their declaration.
// 2. Each thread's frames, outermost first. A frame's OopMap names the registers and slots that
//    hold references at the instruction where it is suspended. Nothing is guessed.
// 3. The handles that native code holds.
// 4. The objects of monitors that are held or awaited.
//
// The visitor returns the object's new address, which is written back, into saved registers too.
#pragma once

#include "core/platform/check.hpp"
#include "core/thread/monitors.hpp"

namespace stillpoint {

/// A weak root: it follows an object that the scenario named, and does not keep it alive.
struct NamedObject {
    Ref object = Ref::Null;
    std::uint32_t name = noName;
};

struct Roots {
    std::vector<Ref>& statics;
    const Mutators& mutators;
    Monitors& monitors;
    std::vector<NamedObject>& names;

    /// At a safepoint, replaces each root by `visit(RootSlot, Ref)`.
    template <class Visit> void update(Visit visit) const {
        updateAll(statics, {.kind = RootKind::Static}, visit);
        for (const auto& mutator : mutators) {
            updateFrames(*mutator, visit);
        }
        for (const auto& mutator : mutators) {
            updateAll(mutator->handles(), slotOf(RootKind::Handle, *mutator), visit);
        }
        RootSlot slot{.kind = RootKind::Monitor};
        monitors.forEachObject([&](Ref& object) {
            object = visit(slot, object);
            ++slot.index;
        });
    }

    /// Replaces each weak root by `survivor(Ref)`, and drops those for which that is null.
    template <class Survivor> void updateWeak(Survivor survivor) const {
        for (NamedObject& named : names) {
            named.object = survivor(named.object);
        }
        std::erase_if(names, [](const NamedObject& named) { return named.object == Ref::Null; });
    }

    static RootSlot slotOf(RootKind kind, const Mutator& mutator, std::uint32_t depth = 0,
                           std::uint32_t index = 0) {
        return {kind, static_cast<std::uint16_t>(mutator.id()), depth, index};
    }

private:
    template <class Visit> static void updateAll(std::vector<Ref>& table, RootSlot slot, Visit& visit) {
        for (Ref& root : table) {
            root = visit(slot, root);
            ++slot.index;
        }
    }

    template <class Visit> static void updateFrames(Mutator& mutator, Visit& visit) {
        std::uint32_t depth = 0;
        for (Frame* frame : mutator.frames()) {
            const OopMap* map = frame->code->mapAt(frame->pc);
            check(map != nullptr, "a frame is scanned only where it has an OopMap");
            for (const OopMap::Entry& entry : map->entries) {
                Slot& slot = mutator.slotAt(*frame, entry.location);
                const RootSlot name = slotOf(RootKind::Frame, mutator, depth, entry.variable);
                slot = static_cast<Slot>(visit(name, static_cast<Ref>(slot)));
            }
            ++depth;
        }
    }
};

} // namespace stillpoint
