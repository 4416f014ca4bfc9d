// VM operations: work that other threads hand to the VM thread, because it needs threads stopped.
//
// 1. The requester notes how many collections there have been, queues its request and blocks.
// 2. The VM thread takes requests in order. One that a collection has satisfied since is dropped, so
//    eight threads that find eden full together cause one collection, not eight.
// 3. It marks the request done, and unparks the requester.
#pragma once

#include "core/code/instruction.hpp"
#include "core/thread/mutator.hpp"

#include <deque>
#include <mutex>

namespace stillpoint {

struct Request {
    enum class Result : std::uint8_t { Done, NoRoom, Deferred };

    Operation operation = Operation::FullCollection;
    Cause cause = Cause::User;
    std::uint32_t subject = everySubject; ///< the thread, method or class that it is about
    Address bytes = 0;                    ///< that could not be allocated
    Mutator* requester = nullptr;
    std::uint64_t collectionsBefore = 0;
    Result result = Result::Done;

    [[nodiscard]] ThreadId requesterId() const { return requester != nullptr ? requester->id() : vmThreadId; }
};

class OperationQueue : Pinned {
public:
    struct Entry {
        explicit Entry(const Request& queued) : request{queued} {}

        Request request;
        std::atomic<bool> done{false};
    };

    OperationQueue(Clock& clock, EventWriter& vmEvents) : clock_{clock}, vmEvents_{vmEvents} {}

    /// On a mutator in the VM: blocks until the operation is over.
    Request::Result execute(Mutator& requester, Request request);
    /// From outside the VM: a full collection. It does not wait.
    void requestForUser();

    /// On the VM thread: the next request that is still needed, if there is one.
    std::shared_ptr<Entry> take();
    void countCollection(CollectionKind kind);
    [[nodiscard]] std::uint64_t collections() const { return collections_; }
    static void finish(Entry& entry);

    /// The VM thread reads this before it looks for work. If it finds none, it sleeps until this changes.
    [[nodiscard]] Word& changes() { return changes_; }
    void wakeVmThread();

private:
    [[nodiscard]] std::shared_ptr<Entry> prepare(Request request) const;
    void submit(const std::shared_ptr<Entry>& entry);
    std::shared_ptr<Entry> pop();
    [[nodiscard]] std::uint64_t collectionsThatSatisfy(Operation operation) const;

    Clock& clock_;
    EventWriter& vmEvents_;
    std::mutex mutex_;
    std::deque<std::shared_ptr<Entry>> entries_;
    Word changes_{0};
    std::atomic<std::uint64_t> collections_{0};
    std::atomic<std::uint64_t> fullCollections_{0};
};

} // namespace stillpoint
