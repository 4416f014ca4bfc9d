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
#include "core/safepoint/machine.hpp"

namespace stillpoint::x86 {

class NativeThread final : private SignalListener, private MachineRunner {
public:
    enum class Request : std::uint8_t { Nothing = 0, Stop = 1, Sample = 2, Profile = 4 };

    NativeThread(const Environment& environment, const MachineCode& code, const ThreadedCode& threaded)
        : vm_{environment}, code_{code}, threaded_{threaded} {}

    /// On the mutator's own thread.
    void run(Mutator& mutator);
    /// From the VM thread. Whatever the request, a thread whose run is over leaves its code.
    void signal(Request request);

    [[nodiscard]] Time processorTime() const;

    static std::uint8_t performSlowly(void* thread);

private:
    Exit runMachineCode() override { return code_.run(*mutator_, this); }
    bool onSignal(SignalKind kind, SignalContext context) override;
    bool onFault(SignalContext context);
    bool onTrap(SignalContext context);
    void onInterrupt(SignalContext context);
    /// Afterwards the thread goes on at `address`, unless its frames have to be looked at first.
    void stop(SignalContext context, Site site, Reason how, std::uint64_t address);
    void leaveCode(SignalContext context) const;

    const Environment& vm_;
    const MachineCode& code_;
    const ThreadedCode& threaded_;
    Mutator* mutator_ = nullptr;
    std::atomic<OsThread> osThread_{OsThread{}};
    std::atomic<unsigned> requests_{0};
};

} // namespace stillpoint::x86
