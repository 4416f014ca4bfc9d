#include "core/gc/roots.hpp"

#include "core/platform/check.hpp"

#include <ranges>
#include <set>

namespace stillpoint {

bool codeUses(const CompiledMethod& code, MethodId method, StaticId slot, const Program& program) {
    const StaticField& field = program.statics[slot];
    if (field.kind == RootKind::Code) {
        return code.isCompiled() && field.method == method;
    }
    const StaticId loader = code.method().loader;
    return loader != noStatic && (loader == slot || loader == field.loader);
}

void Roots::classify(CollectionKind kind) {
    std::vector<StaticId> undecided;
    strong_.resize(tables_.statics.size());
    for (StaticId slot = 0; slot < strong_.size(); ++slot) {
        const RootStrength strength = options_.strengthOf(tables_.program.statics[slot].kind);
        strong_[slot] = strength == RootStrength::Strong ||
                        (strength == RootStrength::WhileInUse && kind == CollectionKind::Young);
        if (strength == RootStrength::WhileInUse && !strong_[slot]) {
            undecided.push_back(slot);
        }
    }
    std::set<CodeId> running;
    for (auto mutator = tables_.mutators.begin(); mutator != tables_.mutators.end() && !undecided.empty();
         ++mutator) {
        for (const Frame* frame : (*mutator)->frames()) {
            running.insert(frame->code->id());
        }
    }
    for (const StaticId slot : undecided) {
        strong_[slot] = std::ranges::any_of(running, [&](CodeId id) {
            const CompiledMethod& code = tables_.code[id];
            return codeUses(code, tables_.code.families()[code.family()].method, slot, tables_.program);
        });
    }
}

void Roots::update(const Visit& visit) const {
    for (StaticId slot = 0; slot < strong_.size(); ++slot) {
        if (strong_[slot] &&
            (tables_.statics[slot] != Ref::Null || !tables_.program.statics[slot].internal)) {
            updateStatic(slot, visit);
        }
    }
    for (const auto& mutator : tables_.mutators) {
        if (!options_.scansConservatively) {
            updateFrames(*mutator, visit);
        }
    }
    const auto updateAll = [&](auto& table, RootSlot slot) {
        for (Ref& root : table) {
            root = visit(slot, root);
            ++slot.index;
        }
    };
    for (const auto& mutator : tables_.mutators) {
        updateAll(mutator->handles(), slotOf(RootKind::Handle, *mutator));
    }
    if (!options_.weakMonitors) {
        updateMonitors(visit);
    }
    updateAll(tables_.finalizers.queue(),
              {.kind = RootKind::FinalizerQueue, .index = tables_.finalizers.taken()});
}

void Roots::updateStatic(StaticId slot, const Visit& visit) const {
    tables_.statics[slot] = visit(tables_.program.slotOfStatic(slot), tables_.statics[slot]);
}

void Roots::updateFrames(Mutator& mutator, const Visit& visit) const {
    OopMap workedOut;
    for (std::uint32_t depth = 0; Frame* frame : mutator.frames()) {
        const OopMap* map = frame->code->mapAt(frame->pc);
        if (options_.disabled.letsThreadsRun()) {
            // The thread may be anywhere. We are generous, and find its references all the same.
            workedOut = frame->code->workOutMap(frame->pc, frame != mutator.context().frame);
            map = &workedOut;
        }
        check(map != nullptr, "a frame is scanned only where it has an OopMap");
        for (const auto& [variable, location] : map->entries) {
            if (!location.inRegister || !options_.disabled.registerMaps) {
                Slot& slot = mutator.slotAt(*frame, location);
                slot = static_cast<Slot>(
                    visit(slotOf(RootKind::Frame, mutator, depth, variable), static_cast<Ref>(slot)));
            }
        }
        ++depth;
    }
}

void Roots::updateMonitors(const Visit& visit) const {
    RootSlot slot{.kind = RootKind::Monitor};
    tables_.monitors.forEachObject([&](Ref& object) {
        object = object == Ref::Null ? object : visit(slot, object);
        ++slot.index;
    });
}

void Roots::strengthen(StaticId loader, const Visit& visit) {
    for (StaticId slot = 0; slot < strong_.size(); ++slot) {
        if (slot == loader || tables_.program.statics[slot].loader == loader) {
            strong_[slot] = true;
            updateStatic(slot, visit);
        }
    }
}

void Roots::updateWeak(const Visit& visit) const {
    for (StaticId slot = 0; slot < strong_.size(); ++slot) {
        if (!strong_[slot] && tables_.statics[slot] != Ref::Null) {
            updateStatic(slot, visit);
        }
    }
    if (options_.weakMonitors) {
        updateMonitors(visit);
    }
}

void Roots::updateNotes(const std::function<Ref(Ref)>& survivor) const {
    const auto follow = [&](Ref& object) { object = object == Ref::Null ? object : survivor(object); };
    for (const auto& mutator : tables_.mutators) {
        std::ranges::for_each(mutator->biasedLocks(), follow);
        std::ranges::for_each(mutator->rawAddresses() | std::views::values, follow);
    }
    std::ranges::for_each(tables_.finalizers.registered(), follow);
    tables_.names.update(survivor);
}

} // namespace stillpoint
