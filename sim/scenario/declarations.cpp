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

Token scriptName(const Token& name, std::string_view what) {
    if (!isName(name.text)) {
        name.reject(
            fmt::format("\"{}\" cannot be the name of {}; use letters, digits and _", name.text, what));
    }
    return name;
}

std::uint32_t readSize(const Json& json, Address least) {
    const std::string what = fmt::format("\"{}\"", json.key.text);
    const std::int64_t size = json.scalar(what).bytes(what, 0, Symbols::largestObject);
    if (size % objectAlignment != 0 || static_cast<Address>(size) < least) {
        json.reject(fmt::format("a size must be a multiple of 8, and here at least {}, not {}", least, size));
    }
    return static_cast<std::uint32_t>(size);
}

Address smallestSize(const ClassInfo& info) {
    return alignUp(firstFieldOffset + (info.fields.size() * sizeof(Ref)));
}

void readClass(const Json& json, Symbols& symbols) {
    json.expectKeys("a class", {"refs", "size"});
    symbols.classes.declare(scriptName(json.key, "a class"));
    NameTable references{"field"};
    for (const Json& reference : json.arrayAt("refs")) {
        references.declare(scriptName(reference.string("a field's name"), "a field"));
        symbols.fields.intern(reference.value.text);
    }
    if (symbols.classes.names().size() > Symbols::mostClasses ||
        symbols.fields.names().size() > Symbols::mostFields) {
        json.key.reject(fmt::format("a scenario may declare {} classes and {} field names at most",
                                    Symbols::mostClasses, Symbols::mostFields));
    }
    ClassInfo& info =
        symbols.program.classes.emplace_back(ClassInfo::instance(json.key.text, references.names()));
    if (const Json* size = json.find("size")) {
        info.baseSize = readSize(*size, smallestSize(info));
    }
}

class ObjectReader {
public:
    ObjectReader(const HeapLayout& layout, Symbols& symbols) : layout_{layout}, symbols_{symbols} {}

    void read(std::span<const Json> items) {
        std::vector<const Json*> declared;
        for (const Json& item : items) {
            item.expectKeys("an object", {"name", "class", "fields", "space", "age", "size", "hole"});
            const Json* spaceName = item.find("space");
            const SpaceId space = spaceName != nullptr
                                      ? spaceName->string("\"space\"").among("space", spaceNames).value
                                      : SpaceId::Eden;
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
                object.references.emplace_back(offsetOf(object, field.key), reference(field));
            }
        }
    }

    [[nodiscard]] InitialRef reference(const Json& json) const {
        if (json.kind == Json::Kind::Null || json.string("an object's name").text == "null") {
            return std::nullopt;
        }
        return objectNamed_[names_.resolve(json.value)];
    }

private:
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
                                 "age", 0, MarkWord::maxAge, space == SpaceId::Survivor0 ? 1 : 0))};
        if (const Json* size = json.find("size")) {
            const ClassInfo& info = symbols_.program.classes[object.classId];
            if (info.isArray()) {
                size->reject("an array's size follows from its length; leave \"size\" out");
            }
            object.classId =
                symbols_.resized(object.classId, readSize(*size, smallestSize(info)), size->value);
        }
        if (const Json* name = json.find("name")) {
            names_.declare(name->string("\"name\""));
            objectNamed_.push_back(static_cast<std::uint32_t>(symbols_.program.objects.size()));
            object.name = symbols_.objectName(name->value.text);
        }

        Address& used = used_[static_cast<std::size_t>(space)];
        used += object.holeBefore + symbols_.program.classes[object.classId].sizeFor(object.length);
        if (used > layout_[space].size()) {
            json.reject(fmt::format("the objects up to here take {} bytes, and {} has {}; enlarge \"heap\", "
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
            field.reject(fmt::format("{} has no field \"{}\"{}", info.name, field.text,
                                     suggest(field.text, namesOf(info.fields))));
        }
        return found->offset;
    }

    const HeapLayout& layout_;
    Symbols& symbols_;
    NameTable names_{"object"};
    std::vector<std::uint32_t> objectNamed_;
    std::array<Address, spaceCount> holes_{};
    std::array<Address, spaceCount> used_{};
};

} // namespace

void readDeclarations(const Json& scenario, const HeapLayout& layout, Symbols& symbols) {
    for (const Json& json : scenario.objectAt("classes")) {
        readClass(json, symbols);
    }
    ObjectReader objects{layout, symbols};
    objects.read(scenario.arrayAt("objects"));
    for (const auto& [key, kind] :
         {std::pair{"statics", RootKind::Static}, std::pair{"globalHandles", RootKind::GlobalHandle},
          std::pair{"weakHandles", RootKind::WeakHandle}}) {
        for (const Json& json : scenario.objectAt(key)) {
            symbols.statics.declare(json.key);
            symbols.program.statics.push_back({json.key.text, objects.reference(json), kind});
        }
    }
}

} // namespace stillpoint
