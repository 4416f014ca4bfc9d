// The VM thread.
//
// It runs no Java code. It waits for a request or a timer, stops the threads that the operation needs
// stopped, performs it, resumes them, and waits again. When the run is ordered to end, it sees the
// mutators out and records the outcome.
//
// An operation on one thread is a handshake, if the VM has those. All others stop the world.
#pragma once

#include "core/safepoint/coordinator.hpp"
#include "core/vm/collections.hpp"
#include "core/vm/profiler.hpp"

namespace stillpoint {

class VmThread {
public:
    VmThread(VmState& vm, Machine& machine, Profiler& profiler);

    void run();

private:
    /// Serves a timer if one is due. Otherwise returns when to look again.
    std::optional<Time> attendToTimers();
    void serve(Request& request);
    void perform(Request& request);
    void dumpStacks(ThreadId subject);

    VmState& vm_;
    Profiler& profiler_;
    Coordinator coordinator_;
    Collections collections_;
    Time lastSafepoint_ = 0;
};

} // namespace stillpoint
