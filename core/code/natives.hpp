// What the class library asks of the VM. assets/library/stillpoint/Vm.java says what each does.
#pragma once

#include <cstdint>

namespace stillpoint {


enum class Native : std::uint8_t {
    TextLength,
    CopyText,
    LiteralSlot,
    ShortestDigits,
    ParseDigits,
    Write,

    AboutClass,
    IsSubclass,
    AboutMethod,
    Backtrace,
    AboutRun,
    Uncaught,
    Exit,

    Root,
    ClaimRoot,
    Number,
    SwapNumber,
    CopyFields,
    AddInt,
    AddLong,
    SwapInt,
    SwapLong,
    SwapReference,
    Enqueue,

    HoldsLock,
    Notify,
    Alert,
    ClearAlert,
    StateOf,
    Sleep,
    Park,
    Await,
    Start,
    AwaitFinalizers,
};

/// In the order of Vm.java's constants.
enum class MathFunction : std::uint8_t {
    Sqrt, Cbrt, Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh,
    Exp, Expm1, Log, Log10, Log1p, Pow, Hypot, Floor, Ceil, Rint,
};

} // namespace stillpoint
