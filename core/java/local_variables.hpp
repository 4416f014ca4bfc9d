// From a class file's local slots to typed variables.
//
// javac uses one slot for several variables, of any types. So each store gets a variable of the type that
// it stores, named by the class file's table of locals. Stores that reach the same place share one.
#pragma once

#include "core/java/type_checker.hpp"

namespace stillpoint::java {

class LocalVariables {
public:
    /// Adds them to the method, its parameters first.
    LocalVariables(const Body& body, const MethodTypes& types, const std::vector<Type>& parameters,
                   Method& method);

    /// The variable that a store goes to; see Typed::store.
    [[nodiscard]] VariableId of(std::uint32_t store) const { return variables_[store]; }

private:
    std::vector<VariableId> variables_;
};

} // namespace stillpoint::java
