// What a program turns out to need, and the numbers that it is known by.
//
// Lowering a method asks here for each method, class and static that it names. A method that is asked
// for has to be lowered in turn. A virtual call needs its method in each class that is instantiated
// anywhere, and in no other: rapid type analysis. So most of the library is never looked at.
#pragma once

#include "core/java/class_table.hpp"

namespace stillpoint::java {

class Linkage {
public:
    explicit Linkage(const ClassPath& path) : classes{path} { program.java.emplace(); }

    MethodId idOf(MethodEntry& method);
    /// A static method of the library's package `stillpoint`, such as `Checks.nullPointer`.
    MethodEntry& helper(Name className, Name name);
    std::uint32_t selectorFor(Class& receiver, MethodEntry& resolved);
    void instantiate(Class& type);

    /// Among the statics if it is a reference, and otherwise among the numbers.
    std::uint32_t slotOf(const FieldEntry& field);
    /// The number that says how far the class's initialisation is.
    std::uint32_t stateOf(const Class& type);
    StaticId literalFor(Name text);
    StaticId addStatic(StaticField field);
    std::int32_t textFor(const std::u16string& text);
    std::uint32_t nameFor(Name name);

    /// The next that has yet to be lowered, or null. Its id is the number of methods in the program.
    [[nodiscard]] MethodEntry* nextMethod();
    /// Once there is none: makes direct calls of the virtual ones that can lead to only one method.
    void bindCalls();

    [[nodiscard]] JavaTables& tables() { return *program.java; } // NOLINT(bugprone-unchecked-optional-access)

    ClassTable classes;
    Program program;

private:
    struct Wanted {
        Class* receiver;
        MethodEntry* resolved;
        std::size_t seen = 0; ///< of the instantiated classes
    };

    std::uint32_t addNumber(std::string name);

    std::vector<MethodEntry*> methods_;
    std::map<const MethodEntry*, MethodId> methodIds_;
    std::vector<Wanted> wanted_; ///< by selector
    std::vector<Class*> instantiated_;
    std::map<const FieldEntry*, std::uint32_t> slots_;
    std::map<ClassId, std::uint32_t> states_;
    std::map<std::u16string, std::int32_t> texts_;
    std::map<Name, std::uint32_t> names_;
};

} // namespace stillpoint::java
