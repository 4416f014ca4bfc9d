// Critical regions: native code that holds an array's raw address, so that nothing may move.
//
// 1. A thread counts itself in, and goes into native code. It is safe: no safepoint waits for it.
// 2. A collection that finds anyone inside is put off, and from then on new entrants block.
// 3. The last thread out asks for that collection, and then lets everyone go on.
//
// Until JDK 24 the VM found out only at the safepoint, which was then wasted, and a `System.gc()`
// simply returned. Since JDK 25 it looks first, and the requester waits.
#pragma once

#include "core/thread/wait_set.hpp"
#include "core/vm/operation_queue.hpp"

namespace stillpoint {

class GcLocker {
public:
    GcLocker(WaitSet& waits, OperationQueue& operations) : waits_{waits}, operations_{operations} {}

    // On a mutator in the VM.
    void enter(Mutator& mutator);
    void exit(Mutator& mutator);
    /// Blocks while a collection is owed.
    void awaitCollection(Mutator& mutator);

    /// On the VM thread: whether a collection has to be put off. If so, `owed` is what will be asked for.
    [[nodiscard]] bool defers(Operation owed);

private:
    WaitSet& waits_; ///< whose lock guards the rest
    OperationQueue& operations_;
    std::uint32_t inside_ = 0;
    std::optional<Operation> owed_;
};

} // namespace stillpoint
