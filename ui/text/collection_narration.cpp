// A collection's phases, and what it does to each object.

#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"
#include "ui/text/phrases.hpp"

namespace stillpoint {

namespace {

class CollectionNarrator : public Phrases {
public:
    explicit CollectionNarrator(const Phrases& phrases) : Phrases{phrases} {}

    [[nodiscard]] QString say(const event::CollectionBegan& began) const {
        if (began.clearsSoft != 0) {
            return Ui::tr("There is still no room. As a last resort, this collection clears every soft "
                          "reference that it can.");
        }
        const std::array sentences{
            began.kind == CollectionKind::Young
                ? Ui::tr("A young collection begins. It looks only at eden and from-space.")
                : Ui::tr("A copying collection begins."),
            Ui::tr("A mark-sweep collection begins."), Ui::tr("A mark-compact collection begins."),
            Ui::tr("A concurrent cycle begins. From now on, new objects are born black.")};
        return sentences[static_cast<std::size_t>(began.technique)] +
               (tables().collector.disabled.stopTheWorld ? " " + Ui::tr("Nobody has been stopped.") : "");
    }

    [[nodiscard]] QString say(const event::PhaseBegan& began) const {
        const bool concurrent = heap().isCollecting(Technique::Concurrent);
        switch (began.phase) {
        case Phase::Roots:
            if (heap().collector->order == TraceOrder::DepthFirst && !concurrent &&
                !heap().collector->disabled.letsThreadsRun()) {
                return Ui::tr("Root enumeration, depth first: all that one root leads to is traced before "
                              "the next is looked at.");
            }
            return tables().collector.scansConservatively
                       ? Ui::tr("Root enumeration, with no maps: the collector looks at every word of every "
                                "frame.")
                       : Ui::tr("Root enumeration: the collector reads the statics, each frame's OopMap, and "
                                "the native handles.");
        case Phase::Cards:
            return Ui::tr(
                "Next, the dirty cards: the only places where an old object can point at a young one.");
        case Phase::Copy:
            return Ui::tr("The collector scans the copies, and copies whatever they point at in turn.");
        case Phase::Mark:
            return concurrent ? Ui::tr("The marker follows references from the grey objects, while the other "
                                       "threads run and change them.")
                              : Ui::tr("Marking: the collector follows references from the roots to "
                                       "everything that they reach.");
        case Phase::Remark:
            return Ui::tr(
                "Remark: with the world stopped, marking is finished from what the barrier has noted.");
        case Phase::References:
            return Ui::tr(
                "Now the reference objects, in order: soft and weak, then finalizers, then phantom.");
        case Phase::Sweep:
            return concurrent ? Ui::tr("The marker sweeps, while the other threads run: they cannot reach "
                                       "what is white.")
                              : Ui::tr("Sweeping: the collector walks the heap, and frees each object that "
                                       "is not marked.");
        case Phase::Forward: return Ui::tr("Each marked object is given its new address. Nothing moves yet.");
        case Phase::Adjust: return Ui::tr("Every root and field is rewritten to the new addresses.");
        case Phase::Compact: break;
        }
        return Ui::tr("The objects slide together, leaving the free memory in one piece.");
    }

    [[nodiscard]] QString say(const event::CardScanned& /*scanned*/) const {
        return heap().isCollecting(Technique::Concurrent)
                   ? Ui::tr("This card was dirtied during marking, so the marked objects on it are scanned "
                            "again.")
                   : Ui::tr("This card is dirty, so the old objects on it are searched for references to "
                            "young ones.");
    }
    [[nodiscard]] QString say(const event::ObjectMarked& marked) const {
        return Ui::tr("%1 is reached and marked. It is grey, until its fields have been followed.")
            .arg(object(marked.object));
    }
    [[nodiscard]] QString say(const event::ObjectScanned& scanned) const {
        return Ui::tr("Every field of %1 has been followed, so it is black.").arg(object(scanned.object));
    }
    [[nodiscard]] QString say(const event::ObjectKept& kept) const {
        return Ui::tr("%1 is marked, so the sweep unmarks it and passes on.").arg(object(kept.object));
    }
    [[nodiscard]] QString say(const event::ObjectFreed& freed) const {
        return (heap().collecting ? Ui::tr("%1 is not marked, so its memory goes on the free list.")
                                  : Ui::tr("The count of %1 is 0, so it is freed at once, and its own "
                                           "references are dropped."))
            .arg(object(freed.object));
    }

    [[nodiscard]] QString say(const event::HeaderChanged& changed) const {
        if (changed.change == HeaderChange::Hashed) {
            return Ui::tr(
                       "%1 is given an identity hash. That must never change, so it is kept in the header.")
                .arg(object(changed.object));
        }
        return (changed.change == HeaderChange::Preserved
                    ? Ui::tr("The header of %1 holds a hash, a lock or a bias. It is set aside before a "
                             "forwarding pointer overwrites it.")
                    : Ui::tr("The header of %1 is put back."))
            .arg(object(changed.object));
    }

    [[nodiscard]] QString say(const event::ObjectForwarded& forwarded) const {
        if (heap().isCollecting(Technique::Copying)) {
            return Ui::tr("There is no room for %1 anywhere, so it is forwarded to itself and stays.")
                .arg(object(forwarded.object));
        }
        return (tables().collector.forwardsInHeader
                    ? Ui::tr("%1 will go to address %2. Its header now says so, and ends in the bits 11.")
                    : Ui::tr("%1 will go to address %2. The side table now says so."))
            .arg(object(forwarded.object), QString::number(addressOf(forwarded.to)));
    }
    [[nodiscard]] QString say(const event::FieldsAdjusted& adjusted) const {
        return Ui::tr("The fields of %1 now hold the new addresses.").arg(object(adjusted.object));
    }

    [[nodiscard]] QString say(const event::ObjectMoved& moved) const {
        const QString which = object(moved.to);
        switch (moved.why) {
        case Move::Slid:
            return Ui::tr("%1 slides to address %2.").arg(which, QString::number(addressOf(moved.to)));
        case Move::Tenured:
            return Ui::
                tr("%1 is promoted to the old generation: its age, %2, has reached the tenuring threshold.")
                    .arg(which, QString::number(moved.age));
        case Move::Overflowed:
            return Ui::tr("%1 is promoted to the old generation before its time: to-space is full.")
                .arg(which);
        case Move::Copied: break;
        }
        return heap().layout.hasGenerations()
                   ? Ui::tr("%1 survives: it is copied to to-space, and its age is now %2.")
                         .arg(which, QString::number(moved.age))
                   : Ui::tr("%1 is copied to the free pointer, and leaves a forwarding pointer behind.")
                         .arg(which);
    }

    [[nodiscard]] QString say(const event::UnmarkedFreed& /*freed*/) const {
        return Ui::tr("Whatever was not marked is garbage. Objects freed: %1.").arg(heap().work.freed);
    }
    [[nodiscard]] QString say(const event::SpaceEmptied& emptied) const {
        if (!heap().layout.hasGenerations()) {
            return Ui::tr("Only garbage is left in from-space, so it is emptied without a look, and the "
                          "halves swap roles.");
        }
        return emptied.space == SpaceId::Eden
                   ? Ui::tr("Only garbage is left in eden, so it is emptied without a look.")
                   : Ui::tr("From-space is emptied too, and the two survivor spaces swap roles.");
    }
    [[nodiscard]] static QString say(const event::PromotionFailed& /*failed*/) {
        return Ui::tr("Promotion has failed: the old generation is full too. A full collection will have to "
                      "follow this one.");
    }
    [[nodiscard]] QString say(const event::ThresholdChosen& chosen) const {
        return chosen.threshold < heap().collector->maxTenuringThreshold
                   ? Ui::tr("Summed up to age %1, the survivors pass their share of a survivor space. That "
                            "is the new tenuring threshold.")
                         .arg(chosen.threshold)
                   : Ui::tr("The tenuring threshold is at its maximum, %1.").arg(chosen.threshold);
    }
    [[nodiscard]] QString say(const event::BoundaryMoved& /*moved*/) const {
        return Ui::tr("The boundary between the generations moves. The old one now has %1, and eden %2.")
            .arg(bytesText(heap().layout[SpaceId::Old].size()),
                 bytesText(heap().layout[SpaceId::Eden].size()));
    }
    [[nodiscard]] QString say(const event::CollectionEnded& /*ended*/) const {
        const Collection done = world().collections.latest.value_or(Collection{});
        const auto floating =
            std::ranges::count_if(heap().objects, [](const auto& entry) { return entry.second.floating; });
        return Ui::tr("The collection is over. In use before: %1. Now: %2.")
                   .arg(bytesText(done.usedBefore), bytesText(done.usedAfter)) +
               (floating > 0 ? " " + Ui::tr("Floating garbage, left for the next: %1.").arg(floating) : "");
    }

    template <class Other> [[nodiscard]] static QString say(const Other& /*other*/) { return {}; }

private:
    [[nodiscard]] const HeapState& heap() const { return world().heap; }
};

} // namespace

QString narrateCollection(const Phrases& phrases) {
    return std::visit([&](const auto& what) { return CollectionNarrator{phrases}.say(what); },
                      phrases.latest().what);
}

} // namespace stillpoint
