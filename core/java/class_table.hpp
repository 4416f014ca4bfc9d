// Loading classes, and finding their members.
//
// 1. A class is loaded when it is first named: from the library if it lies in one of the library's
//    packages, and otherwise from the program's class path. Its supertypes are loaded first.
// 2. Its fields are laid out after its superclass's, the largest first and the references together.
// 3. Resolution finds the member that an instruction names. Selection finds the method that a virtual
//    call runs on an object of some class.
//
// HotSpot does all this as the program runs. We do it beforehand, so every class is known from the start.
#pragma once

#include "core/code/program.hpp"
#include "core/java/bytecode.hpp"

#include <deque>
#include <functional>
#include <map>
#include <set>

namespace stillpoint::java {

/// Where classes come from. What it returns must last as long as the linking does.
struct ClassPath {
    struct File {
        std::string_view content;
        std::string name; ///< for messages
    };
    /// By a path such as `java/lang/String.class` or `demo/Demo.java`.
    using Find = std::function<std::optional<File>(const std::string&)>;

    Find library;
    Find program;
};

struct Class;

struct FieldEntry : Member {
    Class* owner = nullptr;
    std::uint32_t offset = 0;
};

struct MethodEntry : Member {
    Class* owner = nullptr;
    std::optional<Body> written; ///< by the linker

    [[nodiscard]] bool isVirtual() const {
        return !flags.has(flag::isStatic | flag::isPrivate) && name != "<init>";
    }
};

struct Class {
    ClassId id = 0;
    ClassFile file; ///< its members have moved to the lists below
    std::string fileName;
    bool inLibrary = false;
    bool isPrimitive = false;
    bool isWritten = false; ///< by the linker
    Class* superclass = nullptr;
    Class* element = nullptr;     ///< of an array
    std::set<ClassId> supertypes; ///< itself included
    std::deque<FieldEntry> fields;
    std::deque<MethodEntry> methods;
    ClassInfo layout;
    std::uint32_t fieldsEnd = firstFieldOffset;
    std::optional<MethodEntry*> initialiser; ///< once that has been asked

    [[nodiscard]] Name name() const { return file.name; }
    [[nodiscard]] bool isInterface() const { return file.flags.has(flag::isInterface); }
    [[nodiscard]] bool isSubtypeOf(const Class& other) const;
    [[nodiscard]] MethodEntry* declared(Name methodName, Name descriptor);
};

/// Everything here throws Unlinkable.
class ClassTable {
public:
    explicit ClassTable(const ClassPath& path);

    [[nodiscard]] std::deque<Class>& all() { return classes_; }
    /// Makes a name last.
    Name keep(std::string name) { return *names_.insert(std::move(name)).first; }

    /// Null if there is none.
    [[nodiscard]] Class* find(Name name);
    Class& load(Name name);
    /// The same, for code of that class, which may not be allowed to name it.
    Class& resolveClass(Name name, const Class& from);
    Class& define(ClassFile file, std::string fileName, bool inLibrary);
    /// Its source, if that is at hand.
    [[nodiscard]] std::optional<ClassPath::File> sourceOf(const Class& type) const;

    FieldEntry& resolveField(const Constant& field, const Class& from);
    MethodEntry& resolveMethod(const Constant& method, const Class& from);
    /// Null if there is none.
    [[nodiscard]] MethodEntry* findMethod(Class& type, Name name, Name descriptor);
    /// Null if the class has no such method that can be run.
    [[nodiscard]] MethodEntry* select(Class& receiver, MethodEntry& resolved);

private:
    Class& defineArray(Name name);
    Class& add(Class made);
    /// The one that no other interface's overrides, preferring one that has code.
    [[nodiscard]] MethodEntry* findInInterfaces(const Class& type, Name name, Name descriptor);

    const ClassPath& path_;
    std::deque<Class> classes_;
    std::map<Name, Class*> byName_;
    std::set<std::string> names_;
    std::vector<Name> loading_;
};

} // namespace stillpoint::java
