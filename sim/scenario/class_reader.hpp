#pragma once

#include "sim/scenario/symbols.hpp"

namespace stillpoint {

/// What can be dealt with only once the objects, or everything, have been declared.
struct ClassLeftovers {
    struct Method {
        std::string name;
        const Json* script = nullptr;
        StaticId loader = noStatic;
    };

    std::vector<Method> methods;                           ///< these are the program's first
    std::vector<std::pair<StaticId, const Json*>> loaders; ///< each slot, and its object's name
};

/// Reads a scenario's `classes`, after its statics have been named.
[[nodiscard]] ClassLeftovers readClasses(const Json& scenario, Symbols& symbols);

/// A size in bytes, of an object or a hole.
[[nodiscard]] std::uint32_t readSize(const Json& json, Address least);

} // namespace stillpoint
