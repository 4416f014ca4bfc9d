#include "sim/trace/roots_state.hpp"
#include "core/gc/roots.hpp"
#include <ranges>

namespace stillpoint {

namespace {

bool releases(const event::RootSet& set) {
    return (set.slot.kind == RootKind::Handle || set.slot.kind == RootKind::FinalizerQueue) &&
           set.value == Ref::Null;
}

ObjectId survivorOf(const event::WeakRootUpdated& weak, const HeapState& heap) {
    return weak.value == Ref::Null ? 0 : heap.idAt(weak.was);
}

} // namespace

void RootsState::apply(const Event& event, const HeapState& heap) {
    if (const auto* set = event.as<event::RootSet>()) {
        if (releases(*set)) {
            roots.erase(set->slot);
        } else {
            roots[set->slot] = {set->value, heap.idAt(set->value)};
        }
    } else if (const auto* found = event.as<event::RootFound>()) {
        const RootKind kind = found->slot.kind;
        const bool transient =
            kind == RootKind::Monitor || (kind == RootKind::Handle && !roots.contains(found->slot));
        roots[found->slot] = {found->value, heap.idAt(found->value), true, Ref::Null, transient};
    } else if (const auto* guessed = event.as<event::FalseRootFound>()) {
        falseRoots[guessed->slot] = {guessed->value, heap.idAt(guessed->value), true};
    } else if (const auto* weak = event.as<event::WeakRootUpdated>()) {
        RootView& root = roots[tables->program->slotOfStatic(weak->index)];
        root = {weak->value, survivorOf(*weak, heap), true, weak->was != weak->value ? weak->was : Ref::Null};
    } else if (const auto* rewritten = event.as<event::RootRewritten>()) {
        RootView& root = roots[rewritten->slot];
        root.before = std::exchange(root.value, rewritten->value);
    } else if (const auto* frame = event.as<event::FrameFound>()) {
        std::vector<FrameView>& stack = stacks[frame->target];
        stack.resize(std::max<std::size_t>(stack.size(), frame->depth + 1));
        stack[frame->depth].site = frame->site;
    } else if (const auto* began = event.as<event::PhaseBegan>(); began != nullptr) {
        enumerated = began->phase != Phase::Roots && (enumerated || enumerating_);
        enumerating_ = began->phase == Phase::Roots;
        if (enumerating_) {
            beginEnumeration();
        }
    } else if (event.is<event::SnapshotBegan, event::SnapshotSkipped>() && tables->detail.instructions) {
        roots.clear(); // they are all about to be described
        std::ranges::fill(stacks, std::vector<FrameView>{});
    } else if (const auto* added = event.as<event::ThreadAdded>()) {
        stacks.resize(added->target + 1);
    } else if (event.is<event::SnapshotBegan>()) {
        enumerated = enumerating_ = false;
    } else if (event.is<event::RootsSkipped>()) {
        complete = false;
    } else if (tables->detail.instructions) {
        applyInstruction(event);
    }
}

void RootsState::applyInstruction(const Event& event) {
    if (event.is<event::SafepointReleased>() ||
        (event.is<event::CollectionEnded>() && tables->collector.disabled.stopTheWorld)) {
        forgetEnumeration();
    }
    if (event.thread == vmThreadId) {
        return;
    }
    std::vector<FrameView>& stack = stacks[event.thread];
    if (const auto* executed = event.as<event::Executed>()) {
        stack.back().site = executed->site;
        const CompiledMethod& code = tables->code[executed->site.code];
        dropIf(event.thread, stack.size() - 1,
               [&](VariableId variable) { return !code.holds(executed->site.pc, variable); });
    } else if (const auto* replaced = event.as<event::FrameReplaced>();
               replaced != nullptr && !stack.empty()) {
        stack.back().site = replaced->site;
        const std::size_t variables =
            tables->program->methods[tables->methodOf(replaced->site)].variables.size();
        std::erase_if(stack.back().numbers,
                      [variables](const auto& number) { return number.first >= variables; });
    } else if (const auto* number = event.as<event::NumberSet>()) {
        stack.back().numbers[static_cast<VariableId>(number->variable)] = number->value;
    } else if (const auto* entered = event.as<event::FrameEntered>()) {
        if (!stack.empty()) {
            const Site call = stack.back().site;
            dropIf(event.thread, stack.size() - 1, [&](VariableId variable) {
                return !tables->code[call.code].holdsAcross(call.pc, variable);
            });
        }
        stack.push_back({{entered->code, 0}});
    } else if (event.is<event::FrameLeft>()) {
        stack.pop_back();
        dropIf(event.thread, stack.size(), [](VariableId /*variable*/) { return true; });
    }
}

void RootsState::beginEnumeration() {
    falseRoots.clear();
    complete = true;
    if (tables->detail.instructions) {
        forgetEnumeration();
    } else {
        roots.clear();
        std::ranges::fill(stacks, std::vector<FrameView>{});
    }
}

void RootsState::forgetEnumeration() {
    std::erase_if(roots, [](const auto& root) { return root.second.transient; });
    for (auto& [slot, root] : roots) {
        root = {root.value, root.object};
    }
}

template <class Drop> void RootsState::dropIf(ThreadId thread, std::size_t depth, Drop drop) {
    const RootSlot first{RootKind::Frame, static_cast<std::uint16_t>(thread),
                         static_cast<std::uint32_t>(depth), 0};
    const auto end = roots.lower_bound({first.kind, first.thread, first.depth + 1, 0});
    for (auto root = roots.lower_bound(first); root != end;) {
        root = drop(root->first.index) ? roots.erase(root) : std::next(root);
    }
}

bool RootsState::isStrong(RootSlot slot) const {
    const RootStrength strength = tables->collector.strengthOf(slot.kind);
    const auto needsIt = [&](const FrameView& frame) {
        return frame.site.known() && codeUses(tables->code[frame.site.code], tables->methodOf(frame.site),
                                              slot.index, *tables->program);
    };
    return strength == RootStrength::Strong ||
           (strength == RootStrength::WhileInUse && std::ranges::any_of(stacks | std::views::join, needsIt));
}

} // namespace stillpoint
