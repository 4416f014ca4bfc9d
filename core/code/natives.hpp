// What the class library asks of the VM. assets/library/stillpoint/Vm.java says what each does.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace stillpoint {

// clang-format off
enum class Native : std::uint8_t {
    TextLength, CopyText, LiteralSlot, ShortestDigits, ParseDigits,
    AboutClass, IsSubclass, AboutMethod, Backtrace, AboutRun,
    Root, ClaimRoot, Number, SwapNumber, CopyFields, AddInt, AddLong, SwapInt, SwapLong, SwapReference, Enqueue,
    HoldsLock, Notify, Alert, ClearAlert, StateOf, Uncaught,
    Sleep, Park, Await, Start, AwaitFinalizers, Write, Exit,
};
inline constexpr auto nativeNames = std::to_array<std::string_view>({
    "textLength", "copyText", "literalSlot", "shortestDigits", "parseDigits",
    "aboutClass", "isSubclass", "aboutMethod", "backtrace", "aboutRun",
    "root", "claimRoot", "number", "swapNumber", "copyFields", "addInt", "addLong", "swapInt", "swapLong", "swapReference", "enqueue",
    "holdsLock", "notify", "alert", "clearAlert", "stateOf", "uncaught",
    "sleep", "park", "await", "start", "awaitFinalizers", "write", "exit"});

/// In the order of Vm.java's constants.
enum class MathFunction : std::uint8_t {
    Sqrt, Cbrt, Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh,
    Exp, Expm1, Log, Log10, Log1p, Pow, Hypot, Floor, Ceil, Rint,
};
// clang-format on

/// From here on they call the VM, and so are safepoints.
inline constexpr Native firstVmCall = Native::Sleep;

} // namespace stillpoint
