#include "ui/text/phrases.hpp"

namespace stillpoint {
namespace {

class HeapNarrator : public Phrases {
public:
    explicit HeapNarrator(const Phrases& phrases) : Phrases{phrases} {}

    [[nodiscard]] static QString say(const event::PhaseBegan& began) {
        switch (began.phase) {
        case Phase::Roots:
            return Ui::tr("Root enumeration: the collector reads the statics, each frame's OopMap, and the "
                          "native handles.");
        case Phase::Cards:
            return Ui::tr(
                "Next, the dirty cards: the only places where an old object can point at a young one.");
        case Phase::Copy:
            return Ui::tr("The collector scans the copies, and copies whatever they point at in turn.");
        case Phase::Mark:
            return Ui::tr(
                "Marking: the collector follows references from the roots to everything that they reach.");
        case Phase::Forward: return Ui::tr("Each marked object is given its new address. Nothing moves yet.");
        case Phase::Adjust: return Ui::tr("Every root and field is rewritten to the new addresses.");
        case Phase::Compact: break;
        }
        return Ui::tr("The objects slide together, leaving the free memory in one piece.");
    }

    [[nodiscard]] QString say(const event::RootFound& found) const {
        return Ui::tr("Found a root: %1 refers to %2.").arg(root(found.slot), object(found.value));
    }

    [[nodiscard]] QString say(const event::RootRewritten& rewritten) const {
        return Ui::tr("The collector rewrites %1 to the object's new address, %2.")
            .arg(root(rewritten.slot), QString::number(addressOf(rewritten.value)));
    }

    [[nodiscard]] static QString say(const event::CardScanned& /*scanned*/) {
        return Ui::tr(
            "This card is dirty, so the old objects on it are searched for references to young ones.");
    }
    [[nodiscard]] QString say(const event::ObjectMarked& marked) const {
        return Ui::tr("%1 is reachable, and is marked.").arg(object(marked.object));
    }

    [[nodiscard]] QString say(const event::ObjectForwarded& forwarded) const {
        return Ui::tr("%1 will go to address %2. Its header now says so.")
            .arg(object(forwarded.object), QString::number(addressOf(forwarded.to)));
    }

    [[nodiscard]] QString say(const event::ObjectMoved& moved) const {
        if (world().heap.collecting == CollectionKind::Full) {
            return Ui::tr("%1 slides to address %2.")
                .arg(object(moved.to), QString::number(addressOf(moved.to)));
        }
        return tables().layout.spaceOf(moved.to) == SpaceId::Old
                   ? Ui::tr("%1 is promoted to the old generation: it is old enough, or to-space is full.")
                         .arg(object(moved.to))
                   : Ui::tr("%1 survives: it is copied to to-space, and its age is now %2.")
                         .arg(object(moved.to), QString::number(moved.age));
    }

    [[nodiscard]] QString say(const event::UnmarkedFreed& /*freed*/) const {
        return Ui::tr("Whatever was not marked is garbage. Objects freed: %1.").arg(world().heap.freed);
    }

    [[nodiscard]] static QString say(const event::SpaceEmptied& emptied) {
        return emptied.space == SpaceId::Eden
                   ? Ui::tr("Only garbage is left in eden, so it is emptied without a look.")
                   : Ui::tr("From-space is emptied too, and the two survivor spaces swap roles.");
    }

    [[nodiscard]] QString say(const event::ObjectPlaced& placed) const {
        return (tables().layout.spaceOf(placed.object) == SpaceId::Old
                    ? Ui::tr("%1 allocates %2 in the old generation, since eden has no room for it.")
                    : Ui::tr("%1 allocates %2 in eden."))
            .arg(name(latest().thread), object(placed.object));
    }

    [[nodiscard]] QString say(const event::FieldStored& stored) const {
        const QString value = stored.value == Ref::Null ? "null" : object(stored.value);
        return (tables().layout.spaceOf(stored.holder) == SpaceId::Old
                    ? Ui::tr("%1 stores %2 into %3, which is old. The write barrier dirties its card.")
                    : Ui::tr("%1 stores %2 into %3."))
            .arg(name(latest().thread), value, object(stored.holder));
    }

    [[nodiscard]] QString say(const event::WeakHandleUpdated& updated) const {
        const QString handle = stressed(toQt(tables().program->statics[updated.index].name));
        return (updated.value == Ref::Null
                    ? Ui::tr("Only the weak handle %1 led to that object, so the handle is cleared.")
                    : Ui::tr("The weak handle %1 keeps nothing alive. But its object has survived, so it "
                             "follows it."))
            .arg(handle);
    }

    template <class Other> [[nodiscard]] static QString say(const Other& /*other*/) { return {}; }

private:
    [[nodiscard]] QString root(RootSlot slot) const {
        const auto& stack = world().roots.stacks[slot.thread];
        if (isGlobal(slot.kind)) {
            return (slot.kind == RootKind::Static ? Ui::tr("the static %1") : Ui::tr("the global handle %1"))
                .arg(stressed(toQt(tables().program->statics[slot.index].name)));
        }
        if (slot.kind == RootKind::Frame && slot.depth < stack.size() && stack[slot.depth].site.known()) {
            const Site site = stack[slot.depth].site;
            const CompiledMethod& code = tables().code[site.code];
            return Ui::tr("%1's variable %2 (in %3)")
                .arg(name(slot.thread), toQt(code.method().variables[slot.index].name).toHtmlEscaped(),
                     locationName(code.locationAt(site.pc, slot.index)));
        }
        return slot.kind == RootKind::Monitor ? Ui::tr("a monitor")
                                              : Ui::tr("%1's native handle").arg(name(slot.thread));
    }
};

} // namespace

QString narrateHeap(const Phrases& phrases) {
    return std::visit([&](const auto& what) { return HeapNarrator{phrases}.say(what); },
                      phrases.latest().what);
}

} // namespace stillpoint
