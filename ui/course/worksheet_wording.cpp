#include "ui/course/worksheet_wording.hpp"

#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {

namespace {

using Ask = Worksheet::Ask;

bool asks(const Worksheet& sheet, Ask ask) {
    return std::ranges::contains(sheet.columns, ask, &Worksheet::Column::ask);
}

QString orderRule(const Worksheet& sheet) {
    switch (sheet.order()) {
    case TraceOrder::DepthFirst:
        return Ui::tr("Trace depth first: take the roots in order, and follow each reference all the way "
                      "before the next, fields from the top.");
    case TraceOrder::BreadthFirst:
        return Ui::tr("Trace breadth first: take the roots in order, and then scan the objects in the order "
                      "in which they were reached, fields from the top.");
    case TraceOrder::Usual: break;
    }
    return Ui::tr("Trace with a stack: take the roots in order, and then always scan the unscanned object "
                  "that was reached last, fields from the top.");
}

QString spacesRule(const HeapState& heap) {
    QStringList spaces;
    for (const SpaceId space : {SpaceId::Eden, SpaceId::Survivor0, SpaceId::Survivor1, SpaceId::Old}) {
        if (const Extent extent = heap.layout[space]; extent.size() > 0) {
            spaces << Ui::tr("%1: addresses %2 up to %3.")
                          .arg(spaceName(space, heap))
                          .arg(extent.start)
                          .arg(extent.end);
        }
    }
    return Ui::tr("%1 Addresses and sizes are in bytes.").arg(spaces.join(' '));
}

QStringList countingRules(const Worksheet& sheet) {
    QStringList lines;
    for (const ThreadInfo& thread : sheet.tables->program->threads) {
        for (const SourceLine& line : sheet.tables->program->methods[thread.method].listing) {
            lines << toQt(line.text);
        }
    }
    lines.removeAll("return");
    return {Ui::tr("Count the references to each object, from roots and from fields."),
            Ui::tr("Then the program runs: %1").arg(lines.join(";  ")),
            Ui::tr("An object is freed when its count reaches 0, and its own references then go too. Write a "
                   "dash for an object that has been freed.")};
}

class Explainer {
public:
    Explainer(const Worksheet::Cell& cell, const Worksheet& sheet)
        : cell_{cell}, sheet_{sheet}, id_{sheet.rows[cell.row].object}, name_{nameOf(id_)},
          after_{sheet.heapAfter().find(id_)} {}

    [[nodiscard]] QString why() const {
        const Worksheet::Column& column = sheet_.columns[cell_.column];
        switch (column.ask) {
        case Ask::Count: return countOf(sheet_.heapBefore(), sheet_.before->roots);
        case Ask::CountAfter:
            return after_ != nullptr ? countOf(sheet_.heapAfter(), sheet_.after->roots)
                                     : Ui::tr("%1 loses its last reference, and is freed.").arg(name_);
        case Ask::ChunkStart:
        case Ask::ChunkSize:
            return after_ != nullptr ? Ui::tr("%1 is marked, so the sweep leaves it where it is.").arg(name_)
                                     : chunk();
        default: return after_ != nullptr ? ofSurvivor(column) : garbage();
        }
    }

private:
    [[nodiscard]] QString nameOf(ObjectId id) const { return objectLabel(id, sheet_.heapBefore()); }

    [[nodiscard]] QString nameOf(const Worksheet::Referrer& referrer) const {
        return labelOf(*referrer.row, sheet_) + (referrer.row->root ? "" : "." + toQt(referrer.field));
    }

    [[nodiscard]] QString ofSurvivor(const Worksheet::Column& column) const {
        if (column.ask == Ask::Order) {
            return order();
        }
        if (column.ask == Ask::NewAddress) {
            return address();
        }
        if (column.ask == Ask::Age) {
            return cell_.answer ? Ui::tr("%1 had age %2, and each copy adds one.")
                                      .arg(name_)
                                      .arg(sheet_.heapBefore().objects.at(id_).age)
                                : promotion();
        }
        ObjectId target = id_;
        for (const auto& [field, object] : sheet_.fieldsOf(id_)) {
            target = column.name == "." + field ? object : target;
        }
        return Ui::tr("It refers to %1, and that object is at %2 afterwards.")
            .arg(nameOf(target), answerOf(cell_));
    }

    [[nodiscard]] QString garbage() const {
        QStringList holders;
        for (const Worksheet::Referrer& referrer : sheet_.referrersOf(id_)) {
            holders << nameOf(referrer);
        }
        return holders.empty() ? Ui::tr("Nothing refers to %1, so it is garbage.").arg(name_)
                               : Ui::tr("Only garbage refers to %1 (%2), so the trace never reaches it.")
                                     .arg(name_, holders.join(", "));
    }

    [[nodiscard]] QString order() const {
        const std::int64_t place = sheet_.placeOf(id_);
        const Worksheet::Referrer finder = sheet_.finderOf(id_);
        const QString through = finder.row != nullptr ? nameOf(finder) : Ui::tr("a root");
        return place <= 1 ? Ui::tr("%1 is reached first, through %2.").arg(name_, through)
                          : Ui::tr("The next object to be reached after %1 is %2, through %3.")
                                .arg(nameOf(sheet_.heapAfter().work.reached[place - 2]), name_, through);
    }

    [[nodiscard]] QString promotion() const {
        const bool early = std::ranges::contains(after_->history, Episode::Kind::Overflowed, &Episode::kind);
        return (early ? Ui::tr("%1 does not fit in the survivor space, so it is promoted.")
                      : Ui::tr("%1 is old enough to be promoted."))
            .arg(name_);
    }

    [[nodiscard]] QString address() const {
        const HeapState& heap = sheet_.heapAfter();
        const SpaceId space = heap.layout.spaceOf(after_->address);
        const bool promoted = asks(sheet_, Ask::Age) && space == SpaceId::Old;
        const QString first = promoted ? promotion() + " " : QString{};
        for (const auto& [id, other] : heap.objects) {
            if (other.extent().end == addressOf(after_->address) &&
                heap.layout.spaceOf(other.address) == space) {
                return first + Ui::tr("%1 goes right after %2, which is at %3 and takes %4 bytes.")
                                   .arg(name_, nameOf(id), QString::number(addressOf(other.address)),
                                        QString::number(other.size));
            }
        }
        return first + Ui::tr("%1 goes to the first free address of the space: %2.")
                           .arg(name_, spaceName(space, sheet_.heapBefore()));
    }

    [[nodiscard]] QString chunk() const {
        const auto& chunks = sheet_.heapAfter().freeList.chunks;
        const auto next = chunks.upper_bound(addressOf(sheet_.heapBefore().objects.at(id_).address));
        if (!cell_.answer || next == chunks.begin()) {
            return garbage();
        }
        const Extent extent = std::prev(next)->second.extent;
        const QString form = extent.size() == sheet_.heapBefore().objects.at(id_).size
                                 ? Ui::tr("%1 is not marked, so it becomes a free chunk, from %2 up to %3.")
                                 : Ui::tr("%1 is not marked, so it is freed, and joins its free neighbours "
                                          "in one chunk, from %2 up to %3.");
        return form.arg(name_, QString::number(extent.start), QString::number(extent.end));
    }

    [[nodiscard]] QString countOf(const HeapState& heap, const RootsState& roots) const {
        QStringList holders;
        for (const auto& [slot, root] : roots.roots) {
            if (root.object == id_) {
                holders << rootName(slot, *sheet_.after);
            }
        }
        for (const auto& [id, object] : heap.objects) {
            for (const auto& [offset, target] : object.references) {
                if (target == id_) {
                    holders << objectLabel(id, heap) + "." + fieldName(object, offset, *sheet_.tables);
                }
            }
        }
        return Ui::tr("These refer to %1: %2.").arg(name_, holders.join(", "));
    }

    const Worksheet::Cell& cell_;
    const Worksheet& sheet_;
    ObjectId id_;
    QString name_;
    const ObjectView* after_;
};

} // namespace

QString headingOf(const Worksheet::Column& column) {
    switch (column.ask) {
    case Ask::Order: return Ui::tr("order reached");
    case Ask::NewAddress: return Ui::tr("new address");
    case Ask::Age: return Ui::tr("new age");
    case Ask::Field: return Ui::tr("%1 holds").arg(toQt(column.name));
    case Ask::Root: return Ui::tr("root holds");
    case Ask::ChunkStart: return Ui::tr("its free chunk starts at");
    case Ask::ChunkSize: return Ui::tr("that chunk's size");
    case Ask::Count: return Ui::tr("count at the start");
    case Ask::CountAfter: break;
    }
    return Ui::tr("count at the end");
}

QString labelOf(const Worksheet::Row& row, const Worksheet& sheet) {
    if (!row.root) {
        return toQt(row.name);
    }
    return row.root->kind == RootKind::Static ? toQt(sheet.tables->program->statics[row.root->index].name)
                                              : rootName(*row.root, *sheet.before);
}

QString answerOf(const Worksheet::Cell& cell) {
    return cell.answer ? QString::number(*cell.answer) : "–";
}

QStringList rulesOf(const Worksheet& sheet) {
    if (asks(sheet, Ask::Count)) {
        return countingRules(sheet);
    }
    const HeapState& heap = sheet.heapBefore();
    QStringList rules{spacesRule(heap), orderRule(sheet) + " " +
                                            Ui::tr("Number the objects from 1 as they are first reached.")};
    if (asks(sheet, Ask::ChunkStart)) {
        rules << (sheet.tables->layout.freeList.value_or(FreeListOptions{}).coalesces
                      ? Ui::tr("The sweep frees what is not marked. Free neighbours, and free space that "
                               "they touch, become one chunk.")
                      : Ui::tr("The sweep frees what is not marked, each object as a chunk of its own."))
              << Ui::tr(
                     "Write a dash for the order of garbage, and for the chunk of an object that is kept.");
        return rules;
    }
    if (asks(sheet, Ask::Age)) {
        rules << Ui::tr("This is a young collection. After the roots, the old objects' fields count as roots "
                        "too. An object is copied when it is first reached: to the old generation if its age "
                        "is %1 or more or the empty survivor space has no room for it, and otherwise to that "
                        "space. A promoted object has a dash for its age.")
                     .arg(sheet.before->collections.threshold);
    } else if (heap.isCollecting(Technique::Copying)) {
        rules << Ui::tr(
            "An object is copied when it is first reached, to the lowest free address of the empty half.");
    } else {
        rules << (heap.layout.hasGenerations()
                      ? Ui::tr("The marked objects slide into the old generation: its own first, and then "
                               "the young ones, by address.")
                      : Ui::tr("The marked objects slide to the start of the heap, and keep their order."));
    }
    return rules << Ui::tr("Give the address that each root and field holds afterwards. Write a dash in "
                           "every blank of an object that is garbage.");
}

QString explain(const Worksheet::Cell& cell, const Worksheet& sheet) {
    return Ui::tr("For %1, “%2” is %3.")
               .arg(labelOf(sheet.rows[cell.row], sheet), headingOf(sheet.columns[cell.column]),
                    cell.answer ? answerOf(cell) : Ui::tr("a dash")) +
           " " + Explainer{cell, sheet}.why();
}

} // namespace stillpoint
