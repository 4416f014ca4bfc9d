// The register instruction set, which scripts lower to and both executors run.
//
// Operands are a method's typed variables. Where each variable lives, in a register or in a frame
// slot, is decided by the compiler.
#pragma once

#include "core/event/vocabulary.hpp"

#include <string>

namespace stillpoint {

/// A raw address is a number as far as any map is concerned, which is what makes it dangerous.
enum class Type : std::uint8_t { Int, Long, RawAddress, Reference };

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
    // These only compute. Where there is no `b`, `value` stands in for it.
    Constant, ///< result = value
    Move,     ///< result = a
    Add,      ///< result = a + b
    Subtract, ///< result = a - b
    Multiply, ///< result = a * b

    Jump,         ///< go to `index`
    BranchIfLess, ///< go to `index` if a < value
    Work,         ///< `value` instructions of arithmetic
    Call, ///< run method `index`; or, with a as its `this`, the method of a's class whose name is text `index`
    Return,

    // Only the compiler puts these in.
    Poll,  ///< a safepoint
    Count, ///< at the `value`th time, the method is hot; `index` is 1 at a back edge

    New,        ///< result = an object of class `index`, with `value` elements if it is an array
    Use,        ///< dereference a
    GetField,   ///< result = field `index` of a
    PutField,   ///< field `index` of a = b
    GetElement, ///< result = a[value]
    PutElement, ///< a[value] = b
    GetStatic,  ///< result = static `index`
    PutStatic,  ///< static `index` = a

    // These have no fast path, but stay in the thread's state and do not poll.
    GetHandle,   ///< result = the local handle that is `value` from the last
    PutHandle,   ///< that handle = a
    AddressOf,   ///< result = the raw address of a
    UseAddress,  ///< dereference the raw address a
    ArrayCopy,   ///< copy array a over array b, as far as both go
    Stall,       ///< lose `value` ticks, for the Reason `index`
    Signal,      ///< raise signal `index`
    Notify,      ///< wake up to `value` threads that wait on a
    NewHandle,   ///< make a local handle to a
    Hash,        ///< result = a's identity hash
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
};

enum class CycleStep : std::uint8_t { Await, InitialMark, Mark, Remark, Sweep };

/// As the subject of a Request: every thread, or every method.
inline constexpr std::uint32_t everySubject = everyThread;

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
    /// Its place in the method before compilation, or that of the instruction that it was put before.
    std::uint32_t bci = 0;
    /// Anything but Java code stands for C or C++, which no JIT compiles.
    ThreadState state = ThreadState::InJava;
    Reason reason = Reason::None;
    /// A branch that is really a throw, whose target is the handler.
    bool throws = false;

    [[nodiscard]] bool inJava() const { return state == ThreadState::InJava; }
    [[nodiscard]] bool onlyComputes() const { return op <= Op::Multiply; }
    [[nodiscard]] bool branches() const { return op == Op::Jump || op == Op::BranchIfLess; }
    [[nodiscard]] bool fallsThrough() const { return op != Op::Jump && op != Op::Return; }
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
        return op == Op::New || op == Op::PutField || op == Op::PutElement;
    }
    [[nodiscard]] bool takesTime() const { return op == Op::Work || op == Op::Sleep ? value > 0 : cost > 0; }
    /// How many instructions it stands for.
    [[nodiscard]] std::int64_t weight() const { return op == Op::Work ? value : 1; }
};

} // namespace stillpoint
