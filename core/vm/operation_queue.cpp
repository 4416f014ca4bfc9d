#include "core/vm/operation_queue.hpp"

namespace stillpoint {

bool OperationQueue::collect(Mutator& requester, CollectionKind kind, Cause cause, Address bytes) {
    // Counted while the thread is still unsafe, so no collection can be under way.
    const std::shared_ptr<CollectionRequest> request{
        new CollectionRequest{kind, cause, &requester, bytes, collectionsThatSatisfy(kind)}};
    requester.becomeSafe(ThreadState::Blocked, Reason::Collection);
    submit(request);
    requester.parkUntil(never, [&] { return request->done.load(); });
    requester.leaveSafeState();
    return !request->done || request->roomFound;
}

void OperationQueue::requestForUser() {
    const auto request = std::make_shared<CollectionRequest>();
    request->collectionsBefore = collectionsThatSatisfy(request->kind);
    submit(request);
}

void OperationQueue::submit(const std::shared_ptr<CollectionRequest>& request) {
    {
        const std::scoped_lock lock{mutex_};
        requests_.push_back(request);
    }
    wakeVmThread();
}

void OperationQueue::wakeVmThread() {
    ++changes_;
    clock_.wake(changes_);
}

std::shared_ptr<CollectionRequest> OperationQueue::take(Time deadline) {
    for (std::uint32_t seen = changes_; !gate_.exiting(); seen = changes_) {
        if (std::shared_ptr<CollectionRequest> request = pop()) {
            if (request->collectionsBefore == collectionsThatSatisfy(request->kind)) {
                return request;
            }
            finish(*request);
        } else if (clock_.now() < deadline) {
            clock_.wait(changes_, seen, deadline);
        } else {
            break;
        }
    }
    return nullptr;
}

std::shared_ptr<CollectionRequest> OperationQueue::pop() {
    const std::scoped_lock lock{mutex_};
    if (requests_.empty()) {
        return nullptr;
    }
    std::shared_ptr<CollectionRequest> request = std::move(requests_.front());
    requests_.pop_front();
    return request;
}

void OperationQueue::countCollection(CollectionKind kind) {
    ++collections_;
    fullCollections_ += kind == CollectionKind::Full ? 1 : 0;
}

std::uint64_t OperationQueue::collectionsThatSatisfy(CollectionKind kind) const {
    return kind == CollectionKind::Full ? fullCollections_ : collections_;
}

void OperationQueue::finish(CollectionRequest& request) {
    request.done = true;
    if (request.requester != nullptr) {
        request.requester->unpark();
    }
}

} // namespace stillpoint
