#include "core/platform/signals.hpp"

#include <ucontext.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <mutex>

namespace stillpoint {
namespace {

// Indexed by SignalKind. Like Go, we interrupt with SIGURG: debuggers let it through, and a stray
// one is harmless.
constexpr std::array signalNumbers{SIGSEGV, SIGTRAP, SIGURG};

std::array<struct sigaction, signalNumbers.size()> earlierHandlers;
thread_local SignalListener* threadListener = nullptr;
std::atomic<bool> controlC{false};

template <SignalKind Kind> void handle(int number, siginfo_t* info, void* context) {
    const int savedErrno = errno;
    const bool ours = threadListener != nullptr && threadListener->onSignal(Kind, SignalContext{context});
    if (!ours && Kind != SignalKind::Interrupt) {
        sigaction(number, &earlierHandlers[static_cast<std::size_t>(Kind)], nullptr);
        // A real fault repeats by itself on return. A trap, or a signal that was sent, does not.
        if (Kind == SignalKind::Trap || info->si_code <= 0) {
            static_cast<void>(raise(number));
        }
    }
    errno = savedErrno;
}

template <SignalKind Kind> void install() {
    struct sigaction action{};
    action.sa_sigaction = handle<Kind>;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    // One handler never interrupts another, so they can share an event buffer.
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGURG);
    const auto index = static_cast<std::size_t>(Kind);
    sigaction(signalNumbers[index], &action, &earlierHandlers[index]);
}

void maskInterrupts(int how) {
    sigset_t interrupts{};
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGURG);
    pthread_sigmask(how, &interrupts, nullptr);
}

greg_t& savedRegister(void* context, unsigned number) {
    static constexpr std::array indices{REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP,
                                        REG_RSI, REG_RDI, REG_R8,  REG_R9,  REG_R10, REG_R11,
                                        REG_R12, REG_R13, REG_R14, REG_R15, REG_RIP};
    return static_cast<ucontext_t*>(context)->uc_mcontext.gregs[indices[number]];
}

} // namespace

std::uint64_t SignalContext::get(unsigned number) const {
    return static_cast<std::uint64_t>(savedRegister(context_, number));
}

void SignalContext::set(unsigned number, std::uint64_t value) const {
    savedRegister(context_, number) = static_cast<greg_t>(value);
}

SignalRoute::SignalRoute(SignalListener& listener) {
    static std::once_flag installed;
    std::call_once(installed, [] {
        install<SignalKind::Fault>();
        install<SignalKind::Trap>();
        install<SignalKind::Interrupt>();
    });
    // The mask is inherited from whoever started the process.
    sigset_t ours{};
    sigemptyset(&ours);
    for (const int number : signalNumbers) {
        sigaddset(&ours, number);
    }
    pthread_sigmask(SIG_UNBLOCK, &ours, nullptr);
    threadListener = &listener;
}

SignalRoute::~SignalRoute() {
    threadListener = nullptr;
}

InterruptsDeferred::InterruptsDeferred() {
    maskInterrupts(SIG_BLOCK);
}

InterruptsDeferred::~InterruptsDeferred() {
    maskInterrupts(SIG_UNBLOCK);
}

Time processorTimeOf(OsThread thread) {
    clockid_t clock{};
    timespec time{};
    return pthread_getcpuclockid(thread, &clock) == 0 && clock_gettime(clock, &time) == 0
               ? (time.tv_sec * second) + time.tv_nsec
               : 0;
}

OsThread currentOsThread() {
    return pthread_self();
}

void sendInterrupt(OsThread thread) {
    pthread_kill(thread, SIGURG);
}

const std::atomic<bool>& catchControlC() {
    static_cast<void>(std::signal(SIGINT, [](int /*number*/) { controlC = true; }));
    return controlC;
}

} // namespace stillpoint
