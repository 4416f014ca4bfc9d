#include "sim/trace/slot.hpp"

namespace stillpoint {

namespace {

bool isTheProgramsRoot(RootSlot root, const WorldState& world) {
    if (root.kind != RootKind::Frame) {
        return isGlobal(root.kind) && root.kind != RootKind::ThreadObject &&
               root.kind != RootKind::ClassLoader && root.kind != RootKind::Code &&
               world.roots.isStrong(root);
    }
    const std::vector<FrameView>& stack = world.roots.stacks[root.thread];
    if (root.depth >= stack.size() || !world.roots.roots.contains(root) ||
        !isAlive(world.threads.threads[root.thread].state)) {
        return false;
    }
    const Site site = stack[root.depth].site;
    const Instruction& instruction = world.tables().code.at(site);
    return !world.tables().code[site.code].method().variables[root.index].temporary &&
           (instruction.op != Op::New || instruction.result != root.index);
}

} // namespace

std::variant<HandStore, StoreRefusal> storeInto(const ReferenceSlot& slot, ObjectId target,
                                                const WorldState& world) {
    const HeapState& heap = world.heap;
    if ((world.threads.inPause() && !world.threads.waiting()) ||
        (heap.collecting && !heap.isCollecting(Technique::Concurrent))) {
        return StoreRefusal::Collecting;
    }
    const Reachability reach = world.reachability();
    if (!heap.objectsKnown || std::ranges::any_of(std::array{slot.holder, target}, [&](ObjectId id) {
            return id != 0 && (reach.of(id) != Reach::Strong || heap.objects.at(id).beingMade);
        })) {
        return StoreRefusal::Unreachable;
    }
    const ObjectView* holder = heap.find(slot.holder);
    if (holder != nullptr ? heap.classOf(*holder).role != ClassInfo::Role::Plain
                          : !isTheProgramsRoot(slot.root, world)) {
        return StoreRefusal::NotTheProgramsSlot;
    }
    return HandStore{holder != nullptr ? holder->address : Ref::Null, slot.offset, slot.root,
                     target != 0 ? heap.objects.at(target).address : Ref::Null};
}

} // namespace stillpoint
