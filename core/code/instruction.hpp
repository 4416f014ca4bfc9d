// The register instruction set, which scripts and class files lower to and both executors run.
//
// Operands are a method's typed variables. Where each variable lives, in a register or in a frame
// slot, is decided by the compiler. An int or a float is in the low half of its 64 bits, above which are zeros.
#pragma once

#include "core/event/vocabulary.hpp"

#include <array>
#include <string>
#include <vector>

namespace stillpoint {

/// A raw address is a number as far as any map is concerned, which is what makes it dangerous.
/// The last four are types of fields and elements only: in a variable they are ints.
enum class Type : std::uint8_t {
    Int,
    Long,
    RawAddress,
    Reference,
    Float,
    Double,
    Boolean,
    Byte,
    Char,
    Short
};

constexpr bool isFloating(Type type) {
    return type == Type::Float || type == Type::Double;
}

/// In an object.
constexpr std::uint32_t bytesOf(Type type) {
    constexpr std::array<std::uint32_t, 10> bytes{4, 8, 8, 4, 4, 8, 1, 1, 2, 2};
    return bytes[static_cast<std::size_t>(type)];
}

using VariableId = std::uint32_t;
inline constexpr VariableId noVariable = std::numeric_limits<VariableId>::max();
inline constexpr std::uint32_t noName = std::numeric_limits<std::uint32_t>::max();
inline constexpr std::uint32_t noHandler = std::numeric_limits<std::uint32_t>::max();

struct Variable {
    std::string name;
    Type type = Type::Reference;
    /// Holds a value on its way through a statement, as the JVM's operand stack does.
    bool temporary = false;
};

enum class Op : std::uint8_t {
    // These only compute, in the instruction's `type`. Where there is no `b`, `value` stands in for it.
    Constant, ///< result = value
    Move,     ///< result = a
    Add,      ///< result = a + b
    Subtract, ///< result = a - b
    Multiply, ///< result = a * b
    Divide,   ///< an earlier Branch has ruled out an integer 0
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Convert, ///< result = a, which is of Type `index`
    Compare, ///< result = -1, 0 or 1 as a is below, at or above b; or `value` if either is NaN
    Math,    ///< result = MathFunction `index` of a and b

    Jump,   ///< go to `index`
    Branch, ///< go to `index` if the `condition` holds of a and b
    Work,   ///< `value` instructions of arithmetic
    Call, ///< result = method `index` of the arguments; or, with a as its `this`, a's method for selector `index`
    Return, ///< with a, if there is one

    // Only the compiler puts these in.
    Poll,  ///< a safepoint
    Count, ///< at the `value`th time, the method is hot; `index` is 1 at a back edge

    New,        ///< result = an object of class b or `index`, with a or `value` elements if it is an array
    Use,        ///< dereference a
    GetField,   ///< result = field `index` of a
    PutField,   ///< field `index` of a = b
    GetElement, ///< result = a[value]
    PutElement, ///< a[value] = b
    GetStatic,  ///< result = static `index`
    PutStatic,  ///< static `index` = a

    // These check nothing: a class file's types are known, and a Branch has tested for null and for bounds.
    Load,        ///< result = what is at offset `index` in a; or element b from there on
    Store,       ///< that = c, or `value`
    LoadStatic,  ///< result = static number `index`
    StoreStatic, ///< that = a
    Fence,       ///< no later load passes an earlier store

    // These have no fast path, but stay in the thread's state and do not poll.
    GetHandle,  ///< result = the local handle that is `value` from the last
    PutHandle,  ///< that handle = a
    AddressOf,  ///< result = the raw address of a
    UseAddress, ///< dereference the raw address a
    ArrayCopy, ///< copy array a over array b: as far as both go, or by three arguments: from, to and how many
    Intrinsic, ///< result = Native `index` of the arguments
    Stall,     ///< lose `value` ticks, for the Reason `index`
    Signal,    ///< raise signal `index`
    Notify,    ///< wake up to `value` threads that wait on a
    NewHandle, ///< make a local handle to a
    Hash,      ///< result = a's identity hash
    GetReferent, ///< result = what the reference object a refers to
    SetReferent, ///< that = b, or null
    SetQueue,    ///< the reference object a is to be put on the queue b
    PollQueue,   ///< result = a reference object taken off the queue a, or null

    // These call the VM, and poll only if they have to block.
    MonitorEnter, ///< lock a
    MonitorExit,  ///< unlock a

    // These call the VM, and poll on the way back.
    Sleep,         ///< blocked for `value` ticks
    Await,         ///< blocked until signal `index`
    Wait,          ///< Object.wait on a
    Start,         ///< start `value` threads, from `index` on
    Join,          ///< wait for them to end
    Yield,         ///< nothing but that poll
    Request,       ///< ask for Operation `index` on the thread or method `value`, and wait for it
    Print,         ///< print text `index`, or else the number or object a
    DeleteHandles, ///< take back the last `value` handles; `index` is 1 on the way back from native code
    EnterCritical, ///< keep the collector from running
    ExitCritical,
    TakeFinalizable, ///< result = the next object to finalize, once there is one
    AdvanceCycle,    ///< the concurrent marker's CycleStep `index`
    CallVm,          ///< result = Native `index` of the arguments
    Throw,           ///< go to the nearest handler, with a
};

enum class Condition : std::uint8_t {
    // Each is the opposite of its neighbour.
    Less,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Greater,
    LessOrEqual,
    // Here a is not null.
    OutOfBounds, ///< b is no index of the array a
    NotInstance, ///< a is not of class `value`
    CannotHold,  ///< b is neither null nor of the array a's element class
};

enum class CycleStep : std::uint8_t { Await, InitialMark, Mark, Remark, Sweep };

/// As the subject of a Request: every thread, or every method.
inline constexpr std::uint32_t everySubject = everyThread;

struct Instruction {
    Op op = Op::Return;
    VariableId result = noVariable;
    VariableId a = noVariable;
    VariableId b = noVariable;
    VariableId c = noVariable;
    std::uint32_t index = 0;
    std::int64_t value = 0;
    Type type = Type::Long;
    Condition condition = Condition::Less;
    std::vector<VariableId> arguments;
    std::uint32_t name = noName; ///< of a new object or a field, as a text
    std::uint32_t line = 0;      ///< of the method's source
    std::uint32_t cost = 1;      ///< in ticks; for Work, of each of its instructions
    /// Its place in the method before compilation, or that of the instruction that it was put before.
    std::uint32_t bci = 0;
    /// Anything but Java code stands for C or C++, which no JIT compiles.
    ThreadState state = ThreadState::InJava;
    Reason reason = Reason::None;
    /// A branch that is really a throw, whose target is the handler; or a call that never returns.
    bool throws = false;

    // From a class file.
    bool isVolatile = false;
    std::uint32_t handler = noHandler; ///< where to go on if an exception comes out of it
    std::uint32_t bytecode = 0;        ///< which of the method's bytecodes it belongs to
    std::uint32_t locals = 0;          ///< which of the method's sets of locals hold references there
    std::uint32_t scope = 0;           ///< if it was inlined, which of the method's scopes it is in, from 1

    /// Calls `visit(variable)` for each that it reads.
    template <class Self, class Visit> static void forEachOperand(Self& self, Visit visit) {
        for (auto* operand : {&self.a, &self.b, &self.c}) {
            if (*operand != noVariable) {
                visit(*operand);
            }
        }
        for (auto& argument : self.arguments) {
            visit(argument);
        }
    }

    [[nodiscard]] bool inJava() const { return state == ThreadState::InJava; }
    [[nodiscard]] bool onlyComputes() const { return op <= Op::Math; }
    [[nodiscard]] bool branches() const { return op == Op::Jump || op == Op::Branch; }
    [[nodiscard]] bool fallsThrough() const {
        return op != Op::Jump && op != Op::Return && op != Op::Throw && (op != Op::Call || !throws);
    }
    [[nodiscard]] bool requests(Operation operation) const {
        return op == Op::Request && static_cast<Operation>(index) == operation;
    }
    [[nodiscard]] bool callsVirtually() const { return op == Op::Call && a != noVariable; }
    [[nodiscard]] bool callsVm() const { return op >= Op::MonitorEnter; }
    /// A real call: the thread passes a poll before it is back, at a return or in a transition.
    [[nodiscard]] bool isCall() const {
        return op == Op::Call || op >= Op::Sleep || state == ThreadState::InNative;
    }
    /// Half done, it leaves an object without a header or a stored reference without its card.
    [[nodiscard]] bool isUnsafeSequence() const {
        return op == Op::New || op == Op::PutField || op == Op::PutElement ||
               (op == Op::Store && type == Type::Reference);
    }
    [[nodiscard]] bool takesTime() const { return op == Op::Work || op == Op::Sleep ? value > 0 : cost > 0; }
    /// How many instructions it stands for.
    [[nodiscard]] std::int64_t weight() const { return op == Op::Work ? value : 1; }
};

} // namespace stillpoint
