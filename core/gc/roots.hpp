// Root enumeration: finding every reference that lies outside the heap.
//
// 1. Statics and JNI's global handles, in the order of their declaration.
// 2. Each thread's frames, outermost first. A frame's OopMap names the registers and slots that
//    hold references at the instruction where it is suspended. Nothing is guessed.
// 3. The local handles of native code, and of the VM's own.
// 4. The objects of monitors that are held or awaited.
//
// The visitor returns the object's new address, which is written back, into saved registers too.
//
// A weak root keeps nothing alive. Afterwards it is given its object's new address, or cleared.
#pragma once

#include "core/platform/check.hpp"
#include "core/thread/monitors.hpp"

#include <ranges>

namespace stillpoint {

/// A weak root: it follows an object that the scenario named, and does not keep it alive.
struct NamedObject {
    Ref object = Ref::Null;
    std::uint32_t name = noName;
};

struct Roots {
    const Program& program;
    std::vector<Ref>& statics;
    const Mutators& mutators;
    Monitors& monitors;
    std::vector<NamedObject>& names;

    /// At a safepoint, replaces each root by `visit(RootSlot, Ref)`.
    template <class Visit> void update(Visit visit) const {
        for (std::uint32_t index = 0; index < statics.size(); ++index) {
            if (const RootSlot slot = program.slotOfStatic(index); slot.kind != RootKind::WeakHandle) {
                statics[index] = visit(slot, statics[index]);
            }
        }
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

    /// Replaces each weak root by `survivor(Ref)`, and tells `updated` of each weak handle.
    template <class Survivor, class Updated> void updateWeak(Survivor survivor, Updated updated) const {
        const auto follow = [&](Ref& root) { root = root == Ref::Null ? root : survivor(root); };
        for (std::uint32_t index = 0; index < statics.size(); ++index) {
            if (const Ref was = statics[index];
                program.statics[index].kind == RootKind::WeakHandle && was != Ref::Null) {
                follow(statics[index]);
                updated(event::WeakHandleUpdated{index, was, statics[index]});
            }
        }
        for (const auto& mutator : mutators) {
            std::ranges::for_each(mutator->biasedLocks(), follow);
            std::ranges::for_each(mutator->rawAddresses() | std::views::values, follow);
        }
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
            for (const Placed& entry : map->entries) {
                Slot& slot = mutator.slotAt(*frame, entry.location);
                const RootSlot name = slotOf(RootKind::Frame, mutator, depth, entry.variable);
                slot = static_cast<Slot>(visit(name, static_cast<Ref>(slot)));
            }
            ++depth;
        }
    }
};

} // namespace stillpoint
