// VM operations: work that other threads hand to the VM thread, because it needs the world stopped.
//
// 1. The requester notes how many collections there have been, queues its request and blocks.
// 2. The VM thread takes requests in order. One that a collection has satisfied since is dropped, so
//    eight threads that find eden full together cause one collection, not eight.
// 3. It marks the request done, and unparks the requester.
#pragma once

#include "core/thread/mutator.hpp"

#include <deque>
#include <mutex>

namespace stillpoint {

struct CollectionRequest {
    CollectionKind kind = CollectionKind::Full;
    Cause cause = Cause::User;
    Mutator* requester = nullptr;
    Address bytes = 0; ///< that could not be allocated
    std::uint64_t collectionsBefore = 0;
    bool roomFound = true;
    std::atomic<bool> done{false};
};

class OperationQueue : Pinned {
public:
    OperationQueue(Clock& clock, SafepointGate& gate) : clock_{clock}, gate_{gate} {}

    /// On a mutator in the VM: blocks until the collection is over. Returns false if even then
    /// there is no room for `bytes`.
    bool collect(Mutator& requester, CollectionKind kind, Cause cause, Address bytes = 0);
    /// From outside the VM: does not wait.
    void requestForUser();

    /// On the VM thread: the next request that is still needed, or null at the deadline or once the
    /// run is ordered to end.
    std::shared_ptr<CollectionRequest> take(Time deadline);
    void countCollection(CollectionKind kind);
    static void finish(CollectionRequest& request);

    /// Makes `take` look again.
    void wakeVmThread();

private:
    void submit(const std::shared_ptr<CollectionRequest>& request);
    std::shared_ptr<CollectionRequest> pop();
    [[nodiscard]] std::uint64_t collectionsThatSatisfy(CollectionKind kind) const;

    Clock& clock_;
    SafepointGate& gate_;
    std::mutex mutex_;
    std::deque<std::shared_ptr<CollectionRequest>> requests_;
    Word changes_{0};
    std::atomic<std::uint64_t> collections_{0};
    std::atomic<std::uint64_t> fullCollections_{0};
};

} // namespace stillpoint
