// A thread in generated code, and what its signal handlers do.
//
// A fault at a poll, a planted trap and an interruption all end the same way:
//
// 1. Look up the program counter, which gives the instruction and so its OopMap.
// 2. Copy the variable registers from the signal's context to where the collector looks for them.
// 3. Stop, inside the handler, until the safepoint is over.
// 4. Copy the registers back. The kernel resumes the thread with references to the moved objects.
//
// A thread is kept only in generated code, so it never stops holding a lock of the C library.
#pragma once

#include "core/exec/x86/machine_code.hpp"
#include "core/platform/signals.hpp"

namespace stillpoint::x86 {

class NativeThread final : private SignalListener {
public:
    enum class Request : std::uint8_t { Nothing = 0, Stop = 1, Sample = 2 };

    NativeThread(const Environment& environment, const MachineCode& code) : vm_{environment}, code_{code} {}

    /// On the mutator's own thread.
    void run(Mutator& mutator);
    /// From the VM thread. Whatever the request, a thread whose run is over leaves its code.
    void signal(Request request);

    static bool performSlowly(void* thread);

private:
    bool onSignal(SignalKind kind, SignalContext context) override;
    bool onFault(SignalContext context);
    bool onTrap(SignalContext context);
    void onInterrupt(SignalContext context);
    void stop(SignalContext context, Site site, Reason how);

    const Environment& vm_;
    const MachineCode& code_;
    Mutator* mutator_ = nullptr;
    std::atomic<OsThread> osThread_{OsThread{}};
    std::atomic<unsigned> requests_{0};
};

} // namespace stillpoint::x86
