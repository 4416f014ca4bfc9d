// What mutators do to objects.

#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"
#include "ui/text/phrases.hpp"

namespace stillpoint {

namespace {

class HeapNarrator : public Phrases {
public:
    explicit HeapNarrator(const Phrases& phrases) : Phrases{phrases} {}

    [[nodiscard]] QString say(const event::ObjectPlaced& placed) const {
        const HeapState& heap = world().heap;
        const bool old = heap.layout.spaceOf(placed.object) == SpaceId::Old;
        const QString made = object(placed.object);
        if (old && heap.layout.hasGenerations()) {
            return (heap.collector->pretenures(
                        tables().program->classes[placed.classId].sizeFor(placed.length))
                        ? Ui::tr(
                              "%1 allocates %2 in the old generation: it is large enough to be pretenured.")
                        : Ui::tr("%1 allocates %2 in the old generation, since eden has no room for it."))
                .arg(actor(), made);
        }
        if (const auto& search = heap.freeList.lastSearch; search && old) {
            return Ui::tr("%1 allocates %2 from the free list, at address %3. Chunks looked at: %4.")
                .arg(actor(), made, QString::number(addressOf(placed.object)),
                     QString::number(search->length));
        }
        return (heap.layout.hasGenerations() ? Ui::tr("%1 allocates %2 in eden.")
                                             : Ui::tr("%1 allocates %2, just by moving a pointer."))
            .arg(actor(), made);
    }

    [[nodiscard]] QString say(const event::HeapFragmented& heap) const {
        return Ui::
            tr("%1 needs %2. There are %3 free, but the largest chunk is only %4: the heap is fragmented.")
                .arg(actor(), bytesText(heap.words * objectAlignment), bytesText(heap.free * objectAlignment),
                     bytesText(heap.largest * objectAlignment));
    }

    [[nodiscard]] QString say(const event::FieldStored& stored) const {
        const CollectorOptions& collector = tables().collector;
        QString store = Ui::tr("%1 stores %2 into %3.")
                            .arg(actor(), stored.value == Ref::Null ? "null" : object(stored.value),
                                 object(stored.holder));
        if (collector.traits().barrier != WriteBarrier::CardMarking ||
            world().heap.layout.spaceOf(stored.holder) != SpaceId::Old) {
            return store;
        }
        return store + " " +
               (collector.disabled.writeBarrier ? Ui::tr("With no write barrier, its card stays clean.")
                                                : Ui::tr("The write barrier dirties its card."));
    }

    [[nodiscard]] QString say(const event::BarrierLogged& logged) const {
        return Ui::tr("%1's barrier logs %2, so that the marker will keep it whatever happens next.")
            .arg(actor(), object(logged.object));
    }

    [[nodiscard]] QString say(const event::CountChanged& changed) const {
        const ObjectView* counted = world().heap.recall(world().subjectOf(latest()));
        return (changed.by > 0 ? Ui::tr("%1 makes a reference to %2, and raises its count to %3.")
                               : Ui::tr("%1 drops a reference to %2, and lowers its count to %3."))
                   .arg(actor(), object(changed.object),
                        QString::number(counted != nullptr ? counted->count : 0)) +
               (changed.contended != 0 ? " " + Ui::tr("Another thread had that count last, so this is slow.")
                                       : "");
    }

    [[nodiscard]] QString say(const event::CascadeEnded& cascade) const {
        return Ui::tr("The cascade is over. It freed %1 objects, and held %2 up for %3.")
            .arg(QString::number(cascade.objects), actor(), time(cascade.took));
    }

    template <class Other> [[nodiscard]] static QString say(const Other& /*other*/) { return {}; }
};

} // namespace

QString narrateHeap(const Phrases& phrases) {
    return std::visit([&](const auto& what) { return HeapNarrator{phrases}.say(what); },
                      phrases.latest().what);
}

} // namespace stillpoint
