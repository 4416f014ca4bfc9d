// The register instruction set, which scripts lower to and both executors run.
//
// Operands are a method's typed variables. Where each variable lives, in a register or in a frame
// slot, is decided by the compiler.
#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace stillpoint {

enum class Type : std::uint8_t { Int, Long, Reference };

using VariableId = std::uint32_t;
inline constexpr VariableId noVariable = std::numeric_limits<VariableId>::max();
inline constexpr std::uint32_t noName = std::numeric_limits<std::uint32_t>::max();

struct Variable {
    std::string name;
    Type type = Type::Reference;
    /// Holds a value on its way through a statement, as the JVM's operand stack does.
    bool temporary = false;
};

enum class Op : std::uint8_t {
    Constant,     ///< result = value
    Move,         ///< result = a
    Increment,    ///< result = a + value
    Work,         ///< `value` instructions of arithmetic
    Jump,         ///< go to `index`
    BranchIfLess, ///< go to `index` if a < value
    Call,         ///< run method `index`
    Return,
    Poll,       ///< a safepoint; only the compiler puts these in
    New,        ///< result = an object of class `index`, with `value` elements if it is an array
    Use,        ///< dereference a
    GetField,   ///< result = field `index` of a
    PutField,   ///< field `index` of a = b
    GetElement, ///< result = a[value]
    PutElement, ///< a[value] = b
    GetStatic,  ///< result = static `index`
    PutStatic,  ///< static `index` = a
    // From here on, calls into the VM.
    Sleep,         ///< blocked for `value` ticks
    Native,        ///< in native code for `value` ticks
    NativeUntil,   ///< in native code until signal `index`
    Await,         ///< blocked until signal `index`
    Collect,       ///< ask for a collection of kind `index`, and wait for it
    Print,         ///< print text `index`
    Signal,        ///< raise signal `index`
    MonitorEnter,  ///< lock a
    MonitorExit,   ///< unlock a
    NewHandle,     ///< give native code a handle to a
    DeleteHandles, ///< take back the last `value` handles
};

struct Instruction {
    Op op = Op::Return;
    VariableId result = noVariable;
    VariableId a = noVariable;
    VariableId b = noVariable;
    std::uint32_t index = 0;
    std::int64_t value = 0;
    std::uint32_t name = noName; ///< of a new object, as a text
    std::uint32_t line = 0;      ///< in the method's listing, from 1
    std::uint32_t cost = 1;      ///< in ticks; for Work, of each of its instructions

    [[nodiscard]] bool branches() const { return op == Op::Jump || op == Op::BranchIfLess; }
    [[nodiscard]] bool fallsThrough() const { return op != Op::Jump && op != Op::Return; }
    [[nodiscard]] bool callsVm() const { return op >= Op::Sleep; }

    /// A real call: the thread passes a poll before it is back, at a return or in a transition.
    [[nodiscard]] bool isCall() const { return op == Op::Call || (op >= Op::Sleep && op <= Op::Print); }

    /// Half done, it leaves an object without a header or a stored reference without its card.
    [[nodiscard]] bool isUnsafeSequence() const {
        return op == Op::New || op == Op::PutField || op == Op::PutElement;
    }
};

} // namespace stillpoint
