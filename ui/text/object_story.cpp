#include "ui/text/object_story.hpp"

#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"
#include "ui/text/wording.hpp"

#include <ranges>

namespace stillpoint {

namespace {

QString reachName(Reach reach) {
    const std::array names{Ui::tr("Strongly reachable"), Ui::tr("Softly reachable"),
                           Ui::tr("Weakly reachable"),   Ui::tr("Kept for a finalizer"),
                           Ui::tr("Phantom reachable"),  Ui::tr("Unreachable")};
    return names[static_cast<std::size_t>(reach)];
}

QString describeLink(const Reachability::Link& link, const WorldState& world) {
    using enum Reachability::Link::Kind;
    const HeapState& heap = world.heap;
    QString from = link.kind == Root ? rootName(link.root, world) : QString{};
    if (link.kind == Field) {
        const QString field = fieldName(heap.objects.at(link.from), link.offset, world.tables());
        from = objectLabel(link.from, heap) + (field.startsWith('[') ? "" : ".") + field;
    } else if (link.kind == Loader) {
        from = Ui::tr("the loader of %1's class").arg(objectLabel(link.from, heap));
    } else if (link.kind == Static) {
        from = toQt(world.tables().staticName(link.root.index));
    } else if (link.kind == Maker) {
        from = threadName(heap.objects.at(link.to).maker, world.tables());
    } else if (link.kind != Root) {
        from = link.kind == Count ? Ui::tr("a local or a static") : Ui::tr("its finalizer");
    }
    return from + " → " + objectLabel(link.to, heap);
}

QString describeEpisode(const Episode& episode, const RunTables& tables) {
    const QString address = QString::number(addressOf(episode.address));
    switch (episode.kind) {
    case Episode::Kind::Seen:
        return (episode.time == 0 ? Ui::tr("declared, at %1") : Ui::tr("first seen, at %1")).arg(address);
    case Episode::Kind::Allocated:
        return Ui::tr("made by %1, at %2").arg(threadName(episode.detail, tables), address);
    case Episode::Kind::Copied:
        return tables.layout.hasGenerations()
                   ? Ui::tr("copied to %1; age %2").arg(address).arg(episode.detail)
                   : Ui::tr("copied to %1").arg(address);
    case Episode::Kind::Tenured: return Ui::tr("promoted to %1").arg(address);
    case Episode::Kind::Overflowed: return Ui::tr("promoted early, to %1").arg(address);
    case Episode::Kind::Slid: return Ui::tr("slid to %1").arg(address);
    case Episode::Kind::Kept: return Ui::tr("survived a sweep");
    case Episode::Kind::Hashed: return Ui::tr("given its hash");
    case Episode::Kind::Finalizable: return Ui::tr("queued to be finalized");
    case Episode::Kind::Freed: break;
    }
    return Ui::tr("freed");
}

} // namespace

Story whyAlive(ObjectId id, const WorldState& world) {
    const HeapState& heap = world.heap;
    if (heap.find(id) == nullptr || !world.knowsGarbage()) {
        return {
            {{}, heap.find(id) == nullptr ? Ui::tr("Freed") : Ui::tr("Its roots are not known yet"), true}};
    }
    const Reachability reach = world.reachability();
    Story story{{{}, reachName(reach.of(id)), true}};
    if (reach.of(id) == Reach::None) {
        const bool leaked = !world.tables().collector.traits().traces && leakedIn(heap).contains(id);
        story.push_back(
            {{}, leaked ? Ui::tr("leaked: a cycle keeps its count up") : Ui::tr("no root leads to it")});
        return story;
    }
    constexpr std::ptrdiff_t atEachEnd = 2;
    const std::vector<Reachability::Link> path = reach.pathTo(id);
    for (std::ptrdiff_t index = 0; index < std::ssize(path); ++index) {
        if (index < atEachEnd || index >= std::ssize(path) - atEachEnd ||
            std::ssize(path) <= (2 * atEachEnd) + 1) {
            story.push_back({{}, describeLink(path[index], world)});
        } else if (index == atEachEnd) {
            story.push_back({{}, Ui::tr("… %1 more links …").arg(std::ssize(path) - (2 * atEachEnd))});
        }
    }
    Address bytes = 0;
    QStringList names;
    const std::vector<ObjectId> retained = reach.retainedBy(id);
    for (const ObjectId other : retained) {
        bytes += heap.objects.at(other).size;
        if (names.size() < 40) {
            names << objectLabel(other, heap);
        }
    }
    story.push_back({{},
                     retained.empty()
                         ? Ui::tr("It alone keeps nothing")
                         : Ui::tr("It alone keeps %1, of %2").arg(retained.size()).arg(bytesText(bytes)),
                     true});
    if (!retained.empty()) {
        story.push_back({{}, names.join(", ")});
    }
    return story;
}

Story historyOf(const ObjectView& object, const WorldState& world) {
    const RunTables& tables = world.tables();
    Story story{
        {{}, tables.clock == ClockKind::Stepped ? Ui::tr("History, by tick") : Ui::tr("History"), true}};
    for (const Episode& episode : object.history) {
        story.push_back({formatShortTime(episode.time, tables.clock), describeEpisode(episode, tables)});
        if (story.size() == 2 && object.forgottenEpisodes > 0) {
            story.push_back({{}, Ui::tr("… %1 more …").arg(object.forgottenEpisodes)});
        }
    }
    return story;
}

Story fieldsOf(const ObjectView& object, const WorldState& world) {
    const ClassInfo& info = world.heap.classOf(object);
    Story story{{{}, Ui::tr("Layout, by offset"), true},
                {"0", Ui::tr("the header, above")},
                {QString::number(classOffset), Ui::tr("class: %1").arg(typeName(object, world.tables()))}};
    const auto add = [&](std::uint32_t offset, const QString& name) {
        const auto value = object.references.find(offset);
        story.push_back(
            {QString::number(offset),
             name + " = " +
                 (value != object.references.end() ? objectLabel(value->second, world.heap) : "null")});
    };
    for (const Field& field : info.fields) {
        add(field.offset, toQt(field.owner == info.name ? field.name : field.owner + "." + field.name));
    }
    std::uint32_t end = info.fields.empty() ? firstFieldOffset : info.fields.back().offset + sizeof(Ref);
    if (info.isArray()) {
        story.push_back({QString::number(lengthOffset), Ui::tr("length: %1").arg(object.length)});
        const std::uint32_t listed =
            info.shape == ClassInfo::Shape::ReferenceArray ? std::min(object.length, 64U) : 0;
        for (std::uint32_t index = 0; index < listed; ++index) {
            add(elementOffset(index), QString{"[%1]"}.arg(index));
        }
        end = elementOffset(listed);
    }
    if (end < object.size) {
        const QString rest =
            object.size - end < objectAlignment ? Ui::tr("padding: %1") : Ui::tr("other data: %1");
        story.push_back({QString::number(end), info.isReference() ? Ui::tr("when last used")
                                                                  : rest.arg(bytesText(object.size - end))});
    }
    return story;
}

Story classOf(const ObjectView& object, const RunTables& tables) {
    const ClassInfo& info = tables.program->classes[object.classId];
    Story story{{{}, Ui::tr("Reference map"), true}};
    for (const ReferenceRun run : info.referenceMap) {
        story.push_back({{}, Ui::tr("offset %1, count %2").arg(run.offset).arg(run.count)});
    }
    if (info.referenceMap.empty()) {
        story.push_back(
            {{}, info.shape == ClassInfo::Shape::ReferenceArray ? Ui::tr("every element") : Ui::tr("none")});
    }
    story.push_back({{}, Ui::tr("Method table"), true});
    for (int slot = 0; const MethodSlot& method : info.methods) {
        story.push_back({QString::number(slot++), toQt(tables.program->methods[method.method].name) + "()"});
    }
    if (info.methods.empty()) {
        story.push_back({{}, Ui::tr("none")});
    }
    return story;
}

} // namespace stillpoint
