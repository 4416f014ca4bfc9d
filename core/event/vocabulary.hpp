// The words that the engine, its events and the window share.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace stillpoint {

/// A byte offset into the heap. Offsets, unlike pointers, are the same on every machine.
using Address = std::uint64_t;

/// A reference: an object's address divided by 8, like HotSpot's compressed oops.
enum class Ref : std::uint32_t { Null = 0 };

inline constexpr unsigned refShift = 3;
inline constexpr Address objectAlignment = 1U << refShift;

constexpr Address addressOf(Ref ref) {
    return static_cast<Address>(ref) << refShift;
}
constexpr Ref refAt(Address address) {
    return static_cast<Ref>(address >> refShift);
}

/// Mutators are numbered from 0, in the scenario's order.
using ThreadId = std::uint32_t;
inline constexpr ThreadId vmThreadId = std::numeric_limits<ThreadId>::max();
/// As the target of an operation.
inline constexpr ThreadId everyThread = vmThreadId;

/// One method as compiled for one tier.
using CodeId = std::uint32_t;
inline constexpr CodeId noCode = std::numeric_limits<CodeId>::max();

/// A place in the program. With `noCode`, a place outside it.
struct alignas(8) Site {
    CodeId code = noCode;
    std::uint32_t pc = 0;

    [[nodiscard]] bool known() const { return code != noCode; }
    bool operator==(const Site&) const = default;
};

enum class ThreadState : std::uint32_t { New, InJava, InVm, InNative, Blocked, Stopped, Terminated };

constexpr bool isAlive(ThreadState state) {
    return state != ThreadState::New && state != ThreadState::Terminated;
}

/// The states in which a thread may touch the heap, and so has to be waited for.
constexpr bool isUnsafe(ThreadState state) {
    return state == ThreadState::InJava || state == ThreadState::InVm;
}

/// What a thread is doing in its state, or how it came to be stopped.
enum class Reason : std::uint32_t {
    None,
    // Blocked
    Sleeping,
    Awaiting,
    Monitor,
    ObjectWait,
    Joining,
    Collection,
    Cycle,
    Operation,
    GcLocker,
    Output,
    // In native code
    Critical,
    OffHeap,
    // Unsafe, and with no poll ahead until it is over
    VmCode,
    Suspendible,
    ArrayCopy,
    Zeroing,
    Freeing,
    PageFault,
    Descheduled,
    // Stopped
    PollFlag,
    PollPage,
    Interrupt,
    Trap,
    Interpreter,
    VmCall,
    Yield,
    HeldAtHandle,
    HeldOnReturn,
};

constexpr bool isHeld(Reason reason) {
    return reason == Reason::HeldAtHandle || reason == Reason::HeldOnReturn;
}

/// Why an interrupted thread could not be kept.
enum class Miss : std::uint32_t { NoSafepoint, UnsafeSequence, OutsideCompiledCode };

enum class CollectionKind : std::uint32_t { Young, Full };
enum class Technique : std::uint32_t { Copying, MarkSweep, MarkCompact, Concurrent };
/// What the VM thread stops threads for.
enum class Operation : std::uint32_t {
    YoungCollection,
    FullCollection,
    InitialMark,
    Remark,
    ThreadDump,
    Deoptimize,
    RevokeBias,
    BulkRebias,
    BulkRevoke,
    Cleanup,
    ProfileSample,
    Exit,
};

constexpr bool isCollection(Operation operation) {
    return operation <= Operation::FullCollection;
}

/// Who wanted an operation.
enum class Cause : std::uint32_t {
    Explicit, ///< a statement
    AllocationFailure,
    User,
    GcLocker, ///< the last thread to leave a critical region
    Locking,  ///< a thread that found a lock biased to another
    Timer,
    Occupancy, ///< the heap is full enough for a concurrent cycle to begin
};

/// Why a frame goes on in other code.
enum class Replacement : std::uint32_t { AtEntry, OnStack, Deoptimization, Revision };
/// Whether a frame that was under way has gone to another tier.
constexpr bool movesOnStack(Replacement why) {
    return why == Replacement::OnStack || why == Replacement::Deoptimization;
}
/// What the user can do to a stepped run, between two ticks.
enum class Steering : std::uint32_t { Collect, MoveOnly, Freeze, Thaw, Store, Revise };

/// What happens to the bias in a header.
enum class BiasChange : std::uint32_t { Taken, Revoked };
/// What else happens to a header. A snapshot has only found it so.
enum class HeaderChange : std::uint32_t { Found, Hashed, Inflated, Preserved, Restored };

enum class Phase : std::uint32_t {
    Roots,
    Cards,
    Copy,
    Mark,
    Remark,
    References,
    Sweep,
    Forward,
    Adjust,
    Compact
};

/// Why an object goes where it does.
enum class Move : std::uint32_t { Copied, Tenured, Overflowed, Slid };

/// What a collection does with a reference object whose referent it has not reached.
enum class Ruling : std::uint32_t { KeptAsRecent, Cleared, ClearedAndQueued, Queued };

/// A heap without generations is all Old, or has the two survivor spaces as its halves.
enum class SpaceId : std::uint32_t { Eden, Survivor0, Survivor1, Old };
inline constexpr std::size_t spaceCount = 4;

enum class RootKind : std::uint16_t {
    Static,
    ThreadObject,
    ClassMetadata,
    SystemDictionary,
    Universe,
    GlobalHandle,
    Jvmti,
    Management,
    Code,
    Aot,
    Frame,
    Handle,
    Monitor,
    FinalizerQueue,
    ClassLoader,
    LoadedStatic, ///< of a class that can be unloaded
    Interned,
    WeakHandle,
};
inline constexpr std::size_t rootKindCount = 18;

/// Whether slots of this kind are among the program's statics, and numbered with them.
constexpr bool isGlobal(RootKind kind) {
    return kind < RootKind::Frame || kind > RootKind::FinalizerQueue;
}

/// Names a slot outside the heap that holds a reference. The order is the order of scanning.
struct RootSlot {
    RootKind kind = RootKind::Static;
    std::uint16_t thread = 0;
    std::uint32_t depth = 0; ///< of the frame, 0 being the outermost
    std::uint32_t index = 0; ///< of the static, variable, handle or monitor

    auto operator<=>(const RootSlot&) const = default;
};

enum class Failure : std::uint32_t {
    NullPointer,
    NoSuchField,
    IndexOutOfBounds,
    StackOverflow,
    OutOfMemory,
    ArrayStore,
    IllegalMonitorState,
    IllegalThreadState,
    NoSuchMethod,
    NoClassDef,
    ClassCast,
    // A Java program's
    Uncaught,
    ExitStatus,
};

enum class Stream : std::uint8_t { Out = 1, Error, Log };

/// What the verifier can find wrong.
enum class Damage : std::uint32_t { BadHeader, DanglingReference, CleanCard, GraphChanged };

enum class Outcome : std::uint32_t { Completed, Stopped, Exception, OutOfMemory, Deadlock, Corrupted };

constexpr bool isFailure(Outcome outcome) {
    return outcome != Outcome::Completed && outcome != Outcome::Stopped;
}

} // namespace stillpoint
