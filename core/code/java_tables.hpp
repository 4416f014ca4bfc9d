// What a program that came from class files knows besides its instructions.
#pragma once

#include "core/code/class_info.hpp"

#include <array>
#include <map>

namespace stillpoint {

struct Bytecode {
    std::uint32_t offset = 0;
    std::uint32_t line = 0;
    std::string text;
};

struct JavaMethod {
    enum class Origin : std::uint8_t {
        Program,
        Library,
        Glue, ///< between the two, or between the library and the VM: stack traces leave it out
    };

    Origin origin = Origin::Program;
    std::string file; ///< empty if the class file does not say
    bool hasLines = true;
    bool makesThrowable = false;         ///< its frame is no part of that throwable's trace
    std::array<std::int32_t, 3> about{}; ///< the answers of Vm.aboutMethod
    std::vector<Bytecode> bytecodes;
};

/// The answers of Vm.aboutClass.
struct JavaClass {
    std::int32_t name = 0;
    std::int32_t simpleName = 0;
    std::int32_t superclass = -1;
    std::int32_t element = -1;
    std::int32_t flags = 0;
    std::int32_t mirror = 0;
    std::int32_t state = 0;
};

struct JavaTables {
    std::vector<JavaClass> classes;
    /// A row for each class, with a 1 for each class that can be assigned to it.
    std::vector<std::uint8_t> subtypes;
    std::vector<std::u16string> texts;
    std::map<std::u16string, StaticId, std::less<>> literals;
    std::vector<std::string> numbers; ///< the names of the statics that are not references
    /// The texts of the arguments, of the properties' names, and of their values.
    std::array<std::vector<std::int32_t>, 3> commandLine;
    MethodId stackOverflow = 0; ///< what is called in place of a method whose frame would not fit
    MethodId runThread = 0;
    MethodId entry = 0; ///< the program's own `main`

    [[nodiscard]] const std::uint8_t* subtypesOf(ClassId id) const { return &subtypes[id * classes.size()]; }
};

} // namespace stillpoint
