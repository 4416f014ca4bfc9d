// Checking a method's types, which the JVM calls verification.
//
// 1. Start with the parameters' types among the locals, and an empty operand stack.
// 2. Each step takes types off the stack, which must be the ones it needs, and puts others on.
// 3. Where two paths meet, a type becomes what both have in common. Go round until nothing changes.
//
// This is what makes exact maps possible: at each step, every local and operand either is a reference
// on all paths or is never used as one. It is also why instructions need not check types as they run.
//
// As in the JVM, any reference passes for an interface, and is checked only when it is called.
#pragma once

#include "core/java/byte_reader.hpp"
#include "core/java/class_table.hpp"

namespace stillpoint::java {

struct Typed {
    static constexpr std::int32_t constructed = -1;
    static constexpr std::int32_t thisUnconstructed = -2;

    Type type = Type::Int;
    bool usable = true; ///< false if paths disagree on it, or it was never set
    Name name;          ///< of a reference's class; empty for null
    /// For an object whose constructor has yet to be called, the step that made it.
    std::int32_t madeAt = constructed;
    /// For a local, a store that it comes from: a step, or past the last step a parameter's slot.
    std::uint32_t store = 0;
};

struct TypeState {
    std::vector<Typed> locals;
    std::vector<Typed> stack;
    bool mustConstruct = false; ///< a constructor that has yet to call its superclass's
};

struct MethodTypes {
    std::vector<std::optional<TypeState>> before; ///< by step; none if it cannot be reached
    /// Pairs of stores that reach the same place, and so must go to one variable.
    std::set<std::pair<std::uint32_t, std::uint32_t>> meetings;
};

/// Throws Unlinkable, with the line.
[[nodiscard]] MethodTypes checkTypes(const MethodEntry& method, const Body& body, ClassTable& classes);

/// How many values at the top of a stack make up so many words, above the `skipped` values.
template <class Value>
std::size_t valuesIn(const std::vector<Value>& stack, std::int32_t words, std::size_t skipped = 0) {
    std::size_t count = 0;
    for (; words > 0; ++count) {
        require(skipped + count < stack.size(), "its types do not check: the operand stack is empty");
        words -= static_cast<std::int32_t>(wordsOf(stack[stack.size() - skipped - count - 1].type));
    }
    require(words == 0, "its types do not check: a long or a double is split");
    return count;
}

/// Performs a Drop, a Duplicate or a Swap on a stack of anything that has a `type`.
template <class Value> void shuffle(std::vector<Value>& stack, const Step& step) {
    const bool swaps = step.action == Action::Swap;
    const std::size_t top = valuesIn(stack, swaps ? 1 : step.operand);
    const std::size_t under = valuesIn(stack, swaps ? 1 : step.under, top);
    if (step.action != Action::Drop) {
        const std::vector<Value> copy(stack.end() - top, stack.end());
        stack.insert(stack.end() - top - under, copy.begin(), copy.end());
    }
    if (step.action != Action::Duplicate) {
        stack.resize(stack.size() - top);
    }
}

} // namespace stillpoint::java
