// Voluntary suspension by a page trap.
//
// 1. At each safepoint, compiled code loads a word from the polling page, and ignores it.
// 2. To stop the threads, the VM thread makes that page unreadable.
// 3. Each thread's next poll faults, and the fault handler stops the thread.
// 4. The page is made readable again before the threads are released.
//
// Running costs one load and no branch; stopping costs a trip through the kernel.
//
// Since JDK 10 each thread loads through a pointer of its own. Arming the thread's poll points that
// at a page which is never readable, so no protection has to change.
#pragma once

#include "core/safepoint/suspension.hpp"

namespace stillpoint {

class PollPage final : public Suspension {
public:
    explicit PollPage(const Surroundings& surroundings)
        : machine_{surroundings.machine}, global_{!surroundings.options.pagePerThread} {}

    void arm() override {
        if (global_) {
            machine_.protectPollingPage();
        }
    }

    void disarm() override {
        if (global_) {
            machine_.unprotectPollingPage();
        }
    }

private:
    Machine& machine_;
    bool global_;
};

} // namespace stillpoint
