#include "sim/scenario/declarations.hpp"

#include "core/heap/object.hpp"
#include "sim/scenario/words.hpp"

#include <utility>

namespace stillpoint {
namespace {

constexpr std::array<Choice<SpaceId>, 4> spaceNames{{{"eden", SpaceId::Eden},
                                                     {"survivor", SpaceId::Survivor0},
                                                     {"from", SpaceId::Survivor0},
                                                     {"old", SpaceId::Old}}};

constexpr std::array<Choice<RootKind>, 8> tableNames{{
    {"class-metadata", RootKind::ClassMetadata},
    {"system-dictionary", RootKind::SystemDictionary},
    {"universe", RootKind::Universe},
    {"jvmti", RootKind::Jvmti},
    {"management", RootKind::Management},
    {"code", RootKind::Code},
    {"aot", RootKind::Aot},
    {"interned", RootKind::Interned},
}};

Address smallestSize(const ClassInfo& info) {
    return info.role != ClassInfo::Role::Plain
               ? info.baseSize
               : alignUp(info.fields.empty() ? firstFieldOffset : info.fields.back().offset + sizeof(Ref));
}

/// Those that a script can name. Returns what each is to hold.
std::vector<const Json*> declareSlots(const Json& scenario, Symbols& symbols) {
    std::vector<const Json*> values;
    const auto declare = [&](std::span<const Json> slots, RootKind kind) {
        for (const Json& json : slots) {
            if (kind == RootKind::WeakHandle || kind == RootKind::Interned) {
                symbols.requireTracing(json.key, "weak roots");
            }
            symbols.statics.declare(json.key);
            symbols.program.statics.push_back({.name = json.key.text, .kind = kind});
            values.push_back(&json);
        }
    };
    declare(scenario.objectAt("statics"), RootKind::Static);
    declare(scenario.objectAt("globalHandles"), RootKind::GlobalHandle);
    declare(scenario.objectAt("weakHandles"), RootKind::WeakHandle);
    if (const Json* roots = scenario.find("roots")) {
        roots->expectKeys("\"roots\"", namesOf(tableNames));
        for (const Json& table : roots->items) {
            if (const RootKind kind = table.key.among("table", tableNames).value; kind != RootKind::Code) {
                declare(roots->objectAt(table.key.text), kind);
            }
        }
    }
    return values;
}

class ObjectReader {
public:
    ObjectReader(const HeapLayout& layout, Symbols& symbols) : layout_{layout}, symbols_{symbols} {}

    void read(std::span<const Json> items) {
        std::vector<const Json*> declared;
        for (const Json& item : items) {
            item.expectKeys("an object", {"name", "class", "fields", "space", "age", "size", "hole"});
            const Json* spaceName = item.find("space");
            const SpaceId asked = spaceName != nullptr
                                      ? spaceName->string("\"space\"").among("space", spaceNames).value
                                      : SpaceId::Eden;
            const SpaceId space = layout_.hasGenerations() ? asked : layout_.nursery();
            if (const Json* hole = item.find("hole")) {
                item.expectKeys("a hole", {"hole", "space"});
                holes_[static_cast<std::size_t>(space)] += readSize(*hole, objectAlignment);
            } else {
                place(item, space);
                declared.push_back(&item);
            }
        }
        // Only now, so that a field can name a later object.
        for (std::size_t index = 0; index < declared.size(); ++index) {
            InitialObject& object = symbols_.program.objects[index];
            for (const Json& field : declared[index]->objectAt("fields")) {
                object.references.emplace_back(offsetOf(object, field.key), symbols_.declaredObject(field));
            }
        }
    }

private:
    [[nodiscard]] bool fits(const InitialObject& object) const {
        return used_[static_cast<std::size_t>(object.space)] + object.holeBefore +
                   symbols_.program.classes[object.classId].sizeFor(object.length) <=
               layout_[object.space].size();
    }

    void place(const Json& json, SpaceId space) {
        Words type{json.require("class", "an object").string("\"class\"")};
        const Token className = type.name("a class");
        const Allocation allocation = symbols_.allocation(className, type.subscript());
        type.expectEnd();

        InitialObject object{.space = space,
                             .holeBefore = std::exchange(holes_[static_cast<std::size_t>(space)], 0),
                             .classId = allocation.classId,
                             .length = allocation.length,
                             .age = static_cast<std::uint32_t>(json.integerAt(
                                 "age", 0, MarkWord::maxAge,
                                 space == SpaceId::Survivor0 && layout_.hasGenerations() ? 1 : 0))};
        if (const Json* size = json.find("size")) {
            const ClassInfo& info = symbols_.program.classes[object.classId];
            if (info.isArray()) {
                size->reject("an array's size follows from its length; leave \"size\" out");
            }
            object.classId =
                symbols_.resized(object.classId, readSize(*size, smallestSize(info)), size->value);
        }
        if (const Json* name = json.find("name")) {
            symbols_.declareObject(name->string("\"name\""),
                                   static_cast<std::uint32_t>(symbols_.program.objects.size()));
            object.name = symbols_.objectName(name->value.text);
        }

        if (!fits(object) && layout_.hasGenerations() && json.find("space") == nullptr) {
            space = object.space = SpaceId::Old; // as a new object would be, if eden had no room
        }
        Address& used = used_[static_cast<std::size_t>(space)];
        used += object.holeBefore + symbols_.program.classes[object.classId].sizeFor(object.length);
        if (used > layout_[space].size() && !layout_.hasGenerations()) {
            json.reject(std::format(
                "the objects up to here take {} bytes, and this collector has room for {}; enlarge \"heap\"",
                used, layout_[space].size()));
        }
        if (used > layout_[space].size()) {
            json.reject(std::format("the objects up to here take {} bytes, and {} has {}; enlarge \"heap\", "
                                    "or choose another \"space\"",
                                    used, nameOf(spaceNames, space), layout_[space].size()));
        }
        symbols_.program.objects.push_back(object);
    }

    [[nodiscard]] std::uint32_t offsetOf(const InitialObject& object, const Token& field) const {
        const ClassInfo& info = symbols_.program.classes[object.classId];
        if (info.shape == ClassInfo::Shape::ReferenceArray) {
            return elementOffset(field.integer("an element's index", 0, std::int64_t{object.length} - 1));
        }
        const auto found = std::ranges::find(info.fields, field.text, &Field::name);
        if (found == info.fields.end()) {
            field.reject(std::format("{} has no field \"{}\"{}", info.name, field.text,
                                     suggest(field.text, namesOf(info.fields))));
        }
        return found->offset;
    }

    const HeapLayout& layout_;
    Symbols& symbols_;

    std::array<Address, spaceCount> holes_{};
    std::array<Address, spaceCount> used_{};
};

} // namespace

std::vector<ClassLeftovers::Method> readDeclarations(const Json& scenario, const HeapLayout& layout,
                                                     Symbols& symbols) {
    const std::vector<const Json*> values = declareSlots(scenario, symbols);
    ClassLeftovers classes = readClasses(scenario, symbols);
    ObjectReader{layout, symbols}.read(scenario.arrayAt("objects"));
    for (std::size_t slot = 0; slot < values.size(); ++slot) {
        symbols.program.statics[slot].initial = symbols.declaredObject(*values[slot]);
    }
    for (const auto& [slot, name] : classes.loaders) {
        symbols.program.statics[slot].initial = symbols.declaredObject(*name);
        if (!symbols.program.statics[slot].initial) {
            name->reject(R"("loader" must name an object; leave it out for a class that is never unloaded)");
        }
    }
    return std::move(classes.methods);
}

void readCodeRoots(const Json& scenario, Symbols& symbols) {
    const Json* roots = scenario.find("roots");
    for (const Json& json : roots != nullptr ? roots->objectAt("code") : std::span<const Json>{}) {
        symbols.hiddenStatic({.name = json.key.text + "()",
                              .initial = symbols.declaredObject(json),
                              .kind = RootKind::Code,
                              .method = symbols.methodOrThread(json.key)});
    }
}

} // namespace stillpoint
