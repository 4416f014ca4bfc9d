// What a collection does with roots, reference objects and classes.

#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"
#include "ui/text/phrases.hpp"

namespace stillpoint {

namespace {

class RootsNarrator : public Phrases {
public:
    explicit RootsNarrator(const Phrases& phrases) : Phrases{phrases} {}

    [[nodiscard]] QString say(const event::RootFound& found) const {
        const bool weak = tables().collector.strengthOf(found.slot.kind) == RootStrength::Weak;
        return (weak ? Ui::tr("A weak root, which keeps nothing alive: %1 refers to %2.")
                     : Ui::tr("Found a root: %1 refers to %2."))
            .arg(root(found.slot), object(found.value));
    }

    [[nodiscard]] QString say(const event::FalseRootFound& found) const {
        return Ui::tr("A false root: the bits in %1 look like a reference to %2. With no map to say "
                      "otherwise, it is kept.")
            .arg(root(found.slot), object(found.value));
    }

    [[nodiscard]] QString say(const event::RootRewritten& rewritten) const {
        return Ui::tr("The collector rewrites %1 to the object's new address, %2.")
            .arg(root(rewritten.slot), QString::number(addressOf(rewritten.value)));
    }

    [[nodiscard]] QString say(const event::WeakRootUpdated& updated) const {
        const RootSlot slot = tables().program->slotOfStatic(updated.index);
        if (slot.kind == RootKind::LoadedStatic) {
            return Ui::tr("%1 goes with its class, and keeps %2 no longer.")
                .arg(root(slot), object(updated.was));
        }
        return (updated.value == Ref::Null
                    ? Ui::tr("Nothing strong led to %2, so the weak root %1 is cleared.")
                    : Ui::tr("The weak root %1 keeps nothing alive. But %2 has survived, so it still refers "
                             "to it."))
            .arg(root(slot), object(updated.was));
    }

    [[nodiscard]] QString say(const event::ClassUnloaded& unloaded) const {
        return Ui::tr("The class %1 is unloaded: its loader is unreachable, and it has no instance left.")
            .arg(stressed(toQt(tables().program->classes[unloaded.classId].name)));
    }

    [[nodiscard]] QString say(const event::ReferenceRuled& ruled) const {
        const std::array sentences{
            Ui::tr("The soft reference %1 was used recently enough for the memory that is free, so its "
                   "referent is kept."),
            Ui::tr("Nothing stronger led to the referent of %1, so the reference is cleared."),
            Ui::tr("Nothing stronger led to the referent of %1, so the reference is cleared, and put on its "
                   "queue."),
            Ui::tr("The phantom reference %1 is put on its queue. Its referent stays until the program "
                   "clears it.")};
        return sentences[static_cast<std::size_t>(ruled.ruling)].arg(object(ruled.object));
    }

    [[nodiscard]] QString say(const event::FinalizerQueued& queued) const {
        return Ui::tr("%1 is unreachable, but has a finalizer. So it is kept, with all that it refers to, "
                      "and queued for the finalizer thread.")
            .arg(object(queued.object));
    }

    template <class Other> [[nodiscard]] static QString say(const Other& /*other*/) { return {}; }

private:
    [[nodiscard]] QString root(RootSlot slot) const { return stressed(rootName(slot, world())); }
};

} // namespace

QString narrateRoots(const Phrases& phrases) {
    return std::visit([&](const auto& what) { return RootsNarrator{phrases}.say(what); },
                      phrases.latest().what);
}

} // namespace stillpoint
