// Routes faults, traps and interruptions to the thread that they hit.
//
// The handlers are installed once for the process. A thread that wants its signals holds a
// SignalRoute. A fault or trap that nobody claims goes to the handler that was there before.
#pragma once

#include "core/platform/clock.hpp"

#include <pthread.h>

#include <cstdint>

namespace stillpoint {

enum class SignalKind : std::uint8_t { Fault, Trap, Interrupt };

/// The registers of a thread inside a signal handler. It resumes with whatever is written here.
class SignalContext {
public:
    explicit SignalContext(void* context) : context_{context} {}

    /// A general register, by its number in the instruction encoding.
    [[nodiscard]] std::uint64_t get(unsigned number) const;
    void set(unsigned number, std::uint64_t value) const;

    [[nodiscard]] std::uint64_t programCounter() const { return get(instructionPointer); }
    void resumeAt(std::uint64_t address) const { set(instructionPointer, address); }

private:
    static constexpr unsigned instructionPointer = 16;

    void* context_;
};

class SignalListener : Pinned {
public:
    virtual ~SignalListener() = default;
    /// Runs in the handler, on the thread that was hit. Returns whether the signal was ours.
    virtual bool onSignal(SignalKind kind, SignalContext context) = 0;
};

/// While it lives, the calling thread's signals go to the listener.
class SignalRoute : Pinned {
public:
    [[nodiscard]] explicit SignalRoute(SignalListener& listener);
    ~SignalRoute();
};

/// While it lives, the calling thread takes no interruption, like one that the kernel is holding up.
class InterruptsDeferred : Pinned {
public:
    [[nodiscard]] InterruptsDeferred();
    ~InterruptsDeferred();
};

using OsThread = pthread_t;

[[nodiscard]] OsThread currentOsThread();
void sendInterrupt(OsThread thread);
/// How long the thread has run on a processor, or 0 if it has ended.
[[nodiscard]] Time processorTimeOf(OsThread thread);

/// From now on Ctrl-C sets the flag that is returned, and does not end the process.
const std::atomic<bool>& catchControlC();

} // namespace stillpoint
