// Linking: from class files to a Program.
//
// 1. Begin with the library's launcher, which calls the program's entry method.
// 2. Lower each method that is asked for, which asks for more (linkage.hpp), until none is left.
// 3. Write the tables that the library reads at run time: names, supertypes, and the command line.
//
// Whatever the program could call is found now. So something that the library lacks is reported before
// the run, with the line that needs it, even if that line would never have been reached.
#pragma once

#include "core/java/class_table.hpp"

namespace stillpoint::java {

struct Launch {
    std::string mainClass; ///< as a class file names it
    std::string entry = "main";
    std::vector<std::u16string> arguments;
    std::vector<std::pair<std::u16string, std::u16string>> properties;
    bool assertions = false;

    bool operator==(const Launch&) const = default;
};

/// Its threads are main and, if any class needs it, the finalizer. Throws Unlinkable.
[[nodiscard]] Program link(const ClassPath& path, const Launch& launch);

/// Adds the places for the threads that the program may start.
void addSpareThreads(Program& program);

} // namespace stillpoint::java
