// Bytecode, decoded into steps.
//
// The JVM has some two hundred opcodes, but most differ only in a type, or in an operand that is folded
// in. A step says what is done, to which type, and with what. The linker writes steps of its own too.
#pragma once

#include "core/java/class_file.hpp"
#include <functional>

namespace stillpoint::java {

enum class Action : std::uint8_t {
    Nothing,
    Push,
    LoadLocal,
    StoreLocal,
    Increment,
    LoadElement,
    StoreElement,
    Drop,      ///< so many words
    Duplicate, ///< so many words, and put the copy beneath `under` more
    Swap,
    Compute,
    Negate,
    Convert,
    Compare,
    IfZero, ///< or null
    If,
    Goto,
    Switch,
    Return,
    Throw,
    GetStatic,
    PutStatic,
    GetField,
    PutField,
    InvokeVirtual,
    InvokeSpecial,
    InvokeStatic,
    InvokeInterface,
    InvokeDynamic,
    New,
    NewArray, ///< of `operand` dimensions
    ArrayLength,
    CheckCast,
    InstanceOf,
    MonitorEnter,
    MonitorExit,
    Initialise, ///< a class; no class file has this
};

struct MethodEntry;

struct Step {
    Action action = Action::Nothing;
    Constant constant;
    Type type = Type::Reference;
    std::int32_t operand = 0; ///< a local's slot, a number of words, or what NaN compares as
    std::int32_t under = 0;
    Op op = Op::Move;
    Type from = Type::Int; ///< of a conversion
    Condition condition = Condition::Equal;
    bool withValue = false;   ///< of a return
    std::uint32_t target = 0; ///< a step; of a switch, the default
    std::vector<std::pair<std::int32_t, std::uint32_t>> cases;

    /// In the linker's own calls: what is called, whether or not the class could name it.
    MethodEntry* callee = nullptr;

    std::uint32_t offset = 0;
    std::uint32_t line = 0;
    Name mnemonic;

    [[nodiscard]] bool jumps() const { return action >= Action::IfZero && action <= Action::Switch; }
    [[nodiscard]] bool fallsThrough() const { return action < Action::Goto || action > Action::Throw; }
    [[nodiscard]] bool shifts() const { return op >= Op::ShiftLeft && op <= Op::ShiftRightUnsigned; }

    /// Calls `visit(step)` for each that it may jump to.
    template <class Self, class Visit> static void forEachTarget(Self& self, Visit visit) {
        if (self.jumps()) {
            visit(self.target);
        }
        for (auto& one : self.cases) {
            visit(one.second);
        }
    }
};

struct Body {
    std::vector<Step> steps;
    std::vector<Handler> handlers;
    std::uint32_t maxLocals = 0;
    std::uint32_t maxStack = 0;
    std::vector<LocalName> locals;
};

/// Throws Unlinkable.
[[nodiscard]] Body decode(const CodeAttribute& code, const ConstantPool& pool,
                          const std::function<Name(std::string)>& keep);

/// Much as `javap` prints it.
[[nodiscard]] std::string describe(const Step& step, const Body& body);

} // namespace stillpoint::java
