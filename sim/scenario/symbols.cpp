#include "sim/scenario/symbols.hpp"

#include "core/event/vocabulary.hpp"

#include <array>

namespace stillpoint {
namespace {

constexpr std::array<Choice<std::uint32_t>, 8> primitiveSizes{{{"boolean", 1},
                                                               {"byte", 1},
                                                               {"char", 2},
                                                               {"short", 2},
                                                               {"int", 4},
                                                               {"float", 4},
                                                               {"long", 8},
                                                               {"double", 8}}};

constexpr std::array<Choice<ClassInfo::Role>, 4> referenceClasses{
    {{"SoftReference", ClassInfo::Role::SoftReference},
     {"WeakReference", ClassInfo::Role::WeakReference},
     {"PhantomReference", ClassInfo::Role::PhantomReference},
     {"ReferenceQueue", ClassInfo::Role::ReferenceQueue}}};

ClassInfo referenceClass(const Choice<ClassInfo::Role>& kind) {
    const bool queue = kind.value == ClassInfo::Role::ReferenceQueue;
    const ClassInfo base = ClassInfo::instance("Reference", {"referent", "queue", "next"});
    ClassInfo info = queue ? ClassInfo::instance(std::string{kind.name}, {"head"})
                           : ClassInfo::instance(std::string{kind.name}, {}, &base);
    info.role = kind.value;
    info.baseSize += queue ? 0 : std::uint32_t{sizeof(std::int64_t)}; // the timestamp
    return info;
}

} // namespace

std::uint32_t NameTable::declare(const Token& name) {
    if (name.text.empty() || find(name.text)) {
        name.reject(name.text.empty()
                        ? std::format("each {} needs a name", what_)
                        : std::format("the {} \"{}\" is declared twice; rename one", what_, name.text));
    }
    return intern(name.text);
}

std::uint32_t NameTable::intern(const std::string& name) {
    const auto [place, isNew] = numbers_.try_emplace(name, static_cast<std::uint32_t>(names_.size()));
    if (isNew) {
        names_.push_back(name);
    }
    return place->second;
}

std::optional<std::uint32_t> NameTable::find(std::string_view name) const {
    const auto found = numbers_.find(name);
    return found != numbers_.end() ? std::optional{found->second} : std::nullopt;
}

std::uint32_t NameTable::resolve(const Token& name) const {
    if (const std::optional<std::uint32_t> number = find(name.text)) {
        return *number;
    }
    name.reject(std::format("unknown {} \"{}\"{}", what_, name.text, suggest(name.text, names_)));
}

Allocation Symbols::allocation(const Token& type, const std::optional<Token>& length) {
    const auto* primitive = std::ranges::find(primitiveSizes, type.text, &Choice<std::uint32_t>::name);
    // Every program has these classes, unless it declares its own.
    const auto* reference = std::ranges::find(referenceClasses, type.text, &Choice<ClassInfo::Role>::name);
    if (reference != referenceClasses.end() && !classes.find(type.text) && !length) {
        requireTracing(type, "reference objects");
        return {derivedClass(referenceClass(*reference), type)};
    }
    const bool builtIn =
        !classes.find(type.text) && (type.text == "Object" || reference != referenceClasses.end() ||
                                     (length && primitive != primitiveSizes.end()));
    if (!length) {
        return {builtIn ? derivedClass(ClassInfo::instance(type.text, {}), type) : classes.resolve(type)};
    }
    ClassInfo array{.name = type.text, .shape = ClassInfo::Shape::ReferenceArray, .elementSize = sizeof(Ref)};
    if (!builtIn) {
        array.loader = program.classes[classes.resolve(type)].loader;
    } else if (primitive != primitiveSizes.end()) {
        array.shape = ClassInfo::Shape::PrimitiveArray;
        array.elementSize = primitive->value;
    }
    const auto elements = length->integer("an array's length", 0, largestObject / array.elementSize);
    return {derivedClass(std::move(array), type), static_cast<std::uint32_t>(elements)};
}

ClassId Symbols::resized(ClassId original, std::uint32_t size, const Token& where) {
    ClassInfo info = program.classes[original];
    info.baseSize = size;
    info.resized = true;
    return derivedClass(std::move(info), where);
}

ClassId Symbols::derivedClass(ClassInfo info, const Token& where) {
    const auto found = std::ranges::find_if(program.classes, [&](const ClassInfo& other) {
        return other.name == info.name && other.shape == info.shape && other.baseSize == info.baseSize;
    });
    const auto classId = static_cast<ClassId>(found - program.classes.begin());
    if (found == program.classes.end()) {
        if (program.classes.size() >= 2 * mostClasses) {
            where.reject(
                std::format("a scenario may use {} classes, array types and sizes at most", 2 * mostClasses));
        }
        program.classes.push_back(std::move(info));
    }
    return classId;
}

void Symbols::requireTracing(const Token& where, std::string_view what) const {
    if (!traces_) {
        where.reject(std::format("refcount has no {}; choose another collector", what));
    }
}

StaticId Symbols::hiddenStatic(StaticField field) {
    program.statics.push_back(std::move(field));
    return static_cast<StaticId>(program.statics.size() - 1);
}

void Symbols::declareObject(const Token& name, std::uint32_t index) {
    declaredNames_.declare(name);
    declaredObjects_.push_back(index);
}

InitialRef Symbols::declaredObject(const Json& json) const {
    if (json.kind == Json::Kind::Null || json.string("an object's name").text == "null") {
        return std::nullopt;
    }
    return declaredObjects_[declaredNames_.resolve(json.value)];
}

std::uint32_t Symbols::selector(const Token& name) const {
    if (selectors.names().empty()) {
        name.reject(
            std::format(R"(no class has a method "{}"; declare it under the class's "methods")", name.text));
    }
    return selectors.resolve(name);
}

std::uint32_t Symbols::objectName(const std::string& name) {
    objectNames_.intern(name);
    return texts.intern(name);
}

std::uint32_t Symbols::raisedSignal(const Token& name) {
    raised_.intern(name.text);
    return signal({SignalInfo::Source::Script, texts.intern(name.text)});
}

std::uint32_t Symbols::awaitedSignal(SignalInfo::Source source, const Token& name) {
    awaited_.emplace_back(source == SignalInfo::Source::Scanned ? &objectNames_ : &raised_, name);
    return signal({source, texts.intern(name.text)});
}

std::uint32_t Symbols::signal(SignalInfo info) {
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(program.signals, info) - program.signals.begin());
    if (index == program.signals.size()) {
        program.signals.push_back(info);
    }
    return index;
}

void Symbols::nameThreads(const std::string& name, const ThreadGroup& group) {
    if (groupNames_.intern(name) == groups_.size()) {
        groups_.push_back(group);
    }
}

MethodId Symbols::methodOrThread(const Token& name) const {
    if (const std::optional<MethodId> method = methods.find(name.text)) {
        return *method;
    }
    if (!groupNames_.find(name.text)) {
        std::vector<std::string> known = methods.names();
        known.append_range(groupNames_.names());
        name.reject(std::format("unknown method or thread \"{}\"{}", name.text, suggest(name.text, known)));
    }
    return threadGroup(name).method;
}

Program Symbols::finish() && {
    for (const auto& [table, name] : awaited_) {
        if (table == &raised_ && raised_.names().empty()) {
            name.reject(std::format("nothing would end this wait: no script has \"signal {}\"", name.text));
        }
        static_cast<void>(table->resolve(name));
    }
    for (const std::string& name : fields.names()) {
        program.fields.push_back({name, std::vector<std::uint32_t>(program.classes.size())});
    }
    for (ClassId classId = 0; classId < program.classes.size(); ++classId) {
        for (const Field& field : program.classes[classId].fields) {
            // Those of java.lang.ref are private.
            if (program.classes[classId].role == ClassInfo::Role::Plain) {
                program.fields[fields.intern(field.name)].offsetInClass[classId] = field.offset;
            }
        }
    }
    for (const std::string& name : selectors.names()) {
        Selector& selector = program.selectors.emplace_back(name);
        for (const ClassInfo& info : program.classes) {
            const MethodSlot* slot = info.findMethod(name);
            selector.methodInClass.push_back(slot != nullptr ? slot->method : Selector::noMethod);
        }
    }
    program.texts = texts.names();
    return std::move(program);
}

} // namespace stillpoint
