#include "ui/panes/object_looks.hpp"

#include "ui/text/language.hpp"

namespace stillpoint {

ObjectLooks::ObjectLooks(const WorldState& world)
    : world_{world}, reach_{world.reachability()},
      leaked_{world.tables().collector.traits().traces ? std::set<ObjectId>{} : leakedIn(world.heap)} {}

ObjectLooks::Standing ObjectLooks::standingOf(ObjectId id) const {
    const Reach reach = world_.knowsGarbage() ? reach_.of(id) : Reach::Strong;
    if (reach != Reach::None) {
        return reach == Reach::Strong ? Standing::Reachable : Standing::Weakly;
    }
    if (leaked_.contains(id)) {
        return Standing::Leaked;
    }
    return world_.heap.objects.at(id).floating ? Standing::Floating : Standing::Garbage;
}

ObjectLook ObjectLooks::of(Standing standing) {
    switch (standing) {
    case Standing::Reachable: return {{theme::compiledTint, theme::compiled, 3}};
    case Standing::Weakly:
        return {{theme::nativeTint, theme::native, 3, Qt::DotLine, 1.4},
                theme::ink,
                Ui::tr("not strongly reachable")};
    case Standing::Leaked:
        return {{theme::lateTint, theme::late, 3, Qt::DashLine}, theme::late, Ui::tr("leaked")};
    case Standing::Floating:
        return {{theme::lateTint, theme::late, 3, Qt::DashLine}, theme::late, Ui::tr("floating")};
    case Standing::Garbage: break;
    }
    return {{theme::card, theme::muted, 3, Qt::DashLine}, theme::muted};
}

ObjectLook ObjectLooks::of(Colour colour) {
    switch (colour) {
    case Colour::White: return {{theme::white, theme::ink, 3}, theme::black, Ui::tr("white")};
    case Colour::Grey: return {{theme::grey, theme::ink, 3}, theme::black, Ui::tr("grey")};
    case Colour::Black: break;
    }
    return {{theme::black, theme::ink, 3}, theme::white, Ui::tr("black")};
}

ObjectLook ObjectLooks::of(ObjectId id, bool lit) const {
    const HeapState& heap = world_.heap;
    const ObjectView& object = heap.objects.at(id);
    const Standing standing = standingOf(id);
    ObjectLook look = of(standing);
    if (standing == Standing::Weakly) {
        const std::array words{Ui::tr("soft"), Ui::tr("weak"), Ui::tr("finalizable"), Ui::tr("phantom")};
        look.tag = words[static_cast<std::size_t>(reach_.of(id)) - 1];
    }
    if (object.colour != Colour::White || heap.isToBeJudged(object)) {
        const ObjectLook colour = of(object.colour);
        look = {{colour.box.fill, standing == Standing::Reachable ? colour.box.outline : look.box.outline, 3,
                 look.box.dashes, look.box.width},
                colour.ink,
                look.tag};
    }
    if (lit && heap.collecting) {
        look.box = {look.box.fill, theme::late, 3, Qt::SolidLine, 3.4};
    } else if (lit) {
        look = {{theme::highlight, theme::ink, 3, look.box.dashes, 2}, theme::ink, look.tag};
    }
    return look;
}

} // namespace stillpoint
