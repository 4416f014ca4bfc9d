#include "core/java/class_table.hpp"

#include "core/java/byte_reader.hpp"
#include "core/java/field_layout.hpp"

#include <algorithm>

namespace stillpoint::java {

namespace {

constexpr std::size_t mostClasses = 8000;
constexpr std::size_t deepestHierarchy = 200;

bool isLibrarys(Name name) {
    return std::ranges::any_of(std::array{"java/", "javax/", "jdk/", "sun/", "com/sun/", "stillpoint/"},
                               [name](Name package) { return name.starts_with(package); });
}

/// A program may use only what is public in the library, which relies on that to keep the heap whole.
bool mayName(const Class& from, const Class& type) {
    if (type.element != nullptr) {
        return mayName(from, *type.element);
    }
    return from.inLibrary || !type.inLibrary ||
           (type.file.flags.has(flag::isPublic) && !type.name().starts_with("stillpoint/"));
}

template <class Entry>
Entry& accessible(Entry* member, const Constant& named, const Class& type, const Class& from) {
    if (member == nullptr || (member->owner->inLibrary && !from.inLibrary &&
                              (!member->flags.has(flag::isPublic | flag::isProtected) ||
                               member->descriptor.contains("Lstillpoint/")))) {
        const std::string what = describeMember(named.owner, named.name, named.descriptor);
        throw Unlinkable{type.inLibrary ? "Stillpoint's class library has no " + what
                                        : "neither the program nor Stillpoint's class library has " + what};
    }
    return *member;
}

[[noreturn]] void failToFind(Name name) {
    const std::string what = dotted(name);
    throw Unlinkable{isLibrarys(name)
                         ? "Stillpoint's class library has no " + what
                         : "cannot find the class " + what + "; name its folder or jar with -cp"};
}

} // namespace

bool Class::isSubtypeOf(const Class& other) const {
    return element != nullptr && other.element != nullptr ? element->isSubtypeOf(*other.element)
                                                          : supertypes.contains(other.id);
}

MethodEntry* Class::declared(Name methodName, Name descriptor) {
    const auto found = std::ranges::find_if(methods, [&](const MethodEntry& one) {
        return one.name == methodName && one.descriptor == descriptor;
    });
    return found != methods.end() ? &*found : nullptr;
}

ClassTable::ClassTable(const ClassPath& path) : path_{path} {
    for (const Primitive& primitive : primitives) {
        add({.file = {.flags = {flag::isPublic | flag::isFinal | flag::isAbstract}, .name = primitive.name},
             .isPrimitive = true,
             .layout = {.name = std::string{primitive.name}}});
    }
}

Class& ClassTable::add(Class made) {
    require(classes_.size() < mostClasses, "a program may use 8000 classes at most");
    made.id = static_cast<ClassId>(classes_.size());
    made.supertypes.insert(made.id);
    Class& type = classes_.emplace_back(std::move(made));
    if (!type.isPrimitive) {
        byName_[type.name()] = &type;
    }
    return type;
}

Class* ClassTable::find(Name name) {
    if (const auto known = byName_.find(name); known != byName_.end()) {
        return known->second;
    }
    if (name.starts_with('[')) {
        return &defineArray(name);
    }
    const bool inLibrary = isLibrarys(name);
    const auto found = (inLibrary ? path_.library : path_.program)(std::string{name} + ".class");
    if (!found) {
        return nullptr;
    }
    ClassFile file;
    try {
        file = ClassFile::read(found->content);
    } catch (Unlinkable& trouble) {
        trouble.file = found->name;
        throw;
    }
    if (file.name != name) {
        throw Unlinkable{"it holds the class " + dotted(file.name) + ", and not " + dotted(name),
                         found->name};
    }
    return &define(std::move(file), found->name, inLibrary);
}

Class& ClassTable::load(Name name) {
    Class* type = find(name);
    if (type == nullptr) {
        failToFind(name);
    }
    return *type;
}

Class& ClassTable::resolveClass(Name name, const Class& from) {
    Class& type = load(name);
    if (!mayName(from, type)) {
        failToFind(name);
    }
    return type;
}

Class& ClassTable::define(ClassFile file, std::string fileName, bool inLibrary) {
    Class made{.file = std::move(file), .fileName = std::move(fileName), .inLibrary = inLibrary};
    const auto refuse = [&](const char* why) { throw Unlinkable{dotted(made.name()) + why, made.fileName}; };
    if (loading_.size() > deepestHierarchy || std::ranges::contains(loading_, made.name())) {
        refuse(" extends itself, or has over 200 supertypes above one another");
    }
    loading_.push_back(made.name());
    if (made.name() != objectClass) {
        made.superclass = made.file.superclass.empty() ? nullptr : &resolveClass(made.file.superclass, made);
        if (made.superclass == nullptr ||
            made.superclass->file.flags.has(flag::isFinal | flag::isInterface) ||
            (made.isInterface() && made.superclass->name() != objectClass)) {
            refuse(" has no superclass that it can extend");
        }
        made.supertypes = made.superclass->supertypes;
    }
    for (const Name name : made.file.interfaces) {
        const Class& implemented = resolveClass(name, made);
        if (!implemented.isInterface()) {
            refuse(" implements what is no interface");
        }
        made.supertypes.insert_range(implemented.supertypes);
    }
    loading_.pop_back();
    if (made.isInterface() && !std::ranges::all_of(made.file.fields, [](const Member& field) {
            return field.flags.has(flag::isStatic);
        })) {
        refuse(" is an interface, but has fields that are not static");
    }

    Class& type = add(std::move(made));
    for (Member& field : std::exchange(type.file.fields, {})) {
        type.fields.push_back({std::move(field), &type});
    }
    for (Member& method : std::exchange(type.file.methods, {})) {
        type.methods.push_back({std::move(method), &type});
    }
    layOut(type);
    return type;
}

Class& ClassTable::defineArray(Name name) {
    const Name descriptor = name.substr(1);
    const Primitive* primitive = primitiveOf(descriptor);
    Class& element =
        primitive != nullptr ? classes_[primitive - primitives.data()] : load(classNameOf(descriptor));
    Class& object = load(objectClass);
    return add({.file = {.flags = {flag::isPublic | flag::isFinal | flag::isAbstract},
                         .name = keep(std::string{name})},
                .inLibrary = element.inLibrary || element.isPrimitive,
                .superclass = &object,
                .element = &element,
                .supertypes = {object.id, load("java/lang/Cloneable").id, load("java/io/Serializable").id},
                .layout = {.name = shortName(descriptor),
                           .shape = primitive != nullptr ? ClassInfo::Shape::PrimitiveArray
                                                         : ClassInfo::Shape::ReferenceArray,
                           .elementSize = bytesOf(typeOf(descriptor))}});
}

std::optional<ClassPath::File> ClassTable::sourceOf(const Class& type) const {
    const Name file = type.file.sourceFile;
    return !file.ends_with(".java") || file.contains('/')
               ? std::nullopt
               : (type.inLibrary ? path_.library
                                 : path_.program)(std::string{packageOf(type.name())} + std::string{file});
}

FieldEntry& ClassTable::resolveField(const Constant& field, const Class& from) {
    const Class& type = resolveClass(field.owner, from);
    FieldEntry* found = nullptr;
    // Supertypes are loaded first, so the last is the nearest.
    for (const ClassId id : type.supertypes) {
        for (FieldEntry& one : classes_[id].fields) {
            found = one.name == field.name && one.descriptor == field.descriptor ? &one : found;
        }
    }
    return accessible(found, field, type, from);
}

MethodEntry& ClassTable::resolveMethod(const Constant& method, const Class& from) {
    Class& type = resolveClass(method.owner, from);
    return accessible(findMethod(type, method.name, method.descriptor), method, type, from);
}

MethodEntry* ClassTable::findMethod(Class& type, Name name, Name descriptor) {
    if (name.starts_with('<')) {
        return type.declared(name, descriptor);
    }
    for (Class* next = &type; next != nullptr; next = next->superclass) {
        if (MethodEntry* method = next->declared(name, descriptor)) {
            return method;
        }
    }
    return findInInterfaces(type, name, descriptor);
}

MethodEntry* ClassTable::findInInterfaces(const Class& type, Name name, Name descriptor) {
    std::vector<MethodEntry*> found;
    for (const ClassId id : type.supertypes) {
        // NOLINTNEXTLINE(misc-const-correctness): it is returned
        MethodEntry* method = classes_[id].isInterface() ? classes_[id].declared(name, descriptor) : nullptr;
        if (method != nullptr && method->isVirtual()) {
            std::erase_if(found,
                          [&](const MethodEntry* other) { return classes_[id].isSubtypeOf(*other->owner); });
            found.push_back(method);
        }
    }
    std::ranges::stable_partition(
        found, [](const MethodEntry* method) { return !method->flags.has(flag::isAbstract); });
    return found.empty() ? nullptr : found.front();
}

MethodEntry* ClassTable::select(Class& receiver, MethodEntry& resolved) {
    if (resolved.flags.has(flag::isFinal)) {
        return &resolved;
    }
    MethodEntry* chosen = nullptr;
    for (Class* next = &receiver; next != nullptr && chosen == nullptr; next = next->superclass) {
        MethodEntry* method = next->declared(resolved.name, resolved.descriptor);
        const bool sees = resolved.flags.has(flag::isPublic | flag::isProtected) ||
                          packageOf(next->name()) == packageOf(resolved.owner->name());
        chosen = method != nullptr && method->isVirtual() && sees ? method : nullptr;
    }
    chosen = chosen != nullptr ? chosen : findInInterfaces(receiver, resolved.name, resolved.descriptor);
    return chosen != nullptr && !chosen->flags.has(flag::isAbstract) ? chosen : nullptr;
}

} // namespace stillpoint::java
