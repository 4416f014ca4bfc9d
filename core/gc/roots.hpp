// Root enumeration: finding every reference that lies outside the heap.
//
// 1. Statics, and the slots of the VM's own tables, in the order of their declaration.
// 2. Each thread's frames, outermost first. A frame's OopMap names the registers and slots that
//    hold references at the instruction where it is suspended. Nothing is guessed.
// 3. The local handles of native code, and of the VM's own.
// 4. The objects of monitors, unless those are weak, and the objects that await their finalizers.
//
// The visitor returns the object's new address, which is written back, into saved registers too.
//
// A weak root keeps nothing alive. Afterwards it is given its object's new address, or cleared. In a
// full collection, that goes for compiled code that nobody is running too, and for a class loader and
// its classes' statics until the loader turns out to be needed (tracer.hpp).

#pragma once

#include "core/code/code_cache.hpp"
#include "core/code/program.hpp"
#include "core/gc/collector_options.hpp"
#include "core/gc/finalizers.hpp"
#include "core/gc/named_objects.hpp"
#include "core/thread/monitors.hpp"

#include <functional>

namespace stillpoint {

class Roots {
public:
    using Visit = std::function<Ref(RootSlot, Ref)>;

    struct Tables {
        const Program& program;
        const CodeCache& code;
        std::vector<Ref>& statics;
        const Mutators& mutators;
        Monitors& monitors;
        Finalizers& finalizers;
        NamedObjects& names;
    };

    Roots(const Tables& tables, const CollectorOptions& options) : tables_{tables}, options_{options} {}

    [[nodiscard]] const Tables& tables() const { return tables_; }
    [[nodiscard]] const CollectorOptions& options() const { return options_; }

    // All at a safepoint.
    /// Decides which are strong in the collection that is beginning.
    void classify(CollectionKind kind);
    [[nodiscard]] bool isStrong(StaticId slot) const { return strong_[slot]; }
    /// Replaces each strong root by what `visit` returns. A conservative collector finds the frames' itself.
    void update(const Visit& visit) const;
    /// Makes a loader and its classes' statics strong, and does the same for them.
    void strengthen(StaticId loader, const Visit& visit);
    /// The rest, but for those that already are null.
    void updateWeak(const Visit& visit) const;
    /// What the VM notes about objects for its own purposes, which is weak too.
    void updateNotes(const std::function<Ref(Ref)>& survivor) const;

    static RootSlot slotOf(RootKind kind, const Mutator& mutator, std::uint32_t depth = 0,
                           std::uint32_t index = 0) {
        return {kind, static_cast<std::uint16_t>(mutator.id()), depth, index};
    }

private:
    void updateStatic(StaticId slot, const Visit& visit) const;
    void updateFrames(Mutator& mutator, const Visit& visit) const;
    void updateMonitors(const Visit& visit) const;

    Tables tables_;
    const CollectorOptions& options_;
    std::vector<bool> strong_; ///< by static
};

/// Whether a frame that runs this code needs the slot: a constant of that code, or its class's loader or static.
[[nodiscard]] bool codeUses(const CompiledMethod& code, MethodId method, StaticId slot,
                            const Program& program);

} // namespace stillpoint
