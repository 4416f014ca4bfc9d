#include "core/vm/operation_queue.hpp"

namespace stillpoint {

Request::Result OperationQueue::execute(Mutator& requester, Request request) {
    request.requester = &requester;
    // Counted while the thread is still unsafe, so no collection can be under way.
    const std::shared_ptr<Entry> entry = prepare(request);
    requester.becomeSafe(ThreadState::Blocked,
                         isCollection(request.operation) ? Reason::Collection : Reason::Operation);
    requester.events().record(event::OperationQueued{request.operation});
    submit(entry);
    requester.parkUntil(never, [&] { return entry->done.load(); });
    requester.leaveSafeState();
    return entry->done ? entry->request.result : Request::Result::Done;
}

void OperationQueue::requestForUser() {
    submit(prepare({}));
}

std::shared_ptr<OperationQueue::Entry> OperationQueue::prepare(Request request) const {
    request.collectionsBefore = collectionsThatSatisfy(request.operation);
    return std::make_shared<Entry>(request);
}

void OperationQueue::submit(const std::shared_ptr<Entry>& entry) {
    {
        const std::scoped_lock lock{mutex_};
        entries_.push_back(entry);
    }
    wakeVmThread();
}

void OperationQueue::wakeVmThread() {
    ++changes_;
    clock_.wake(changes_);
}

std::shared_ptr<OperationQueue::Entry> OperationQueue::take() {
    while (std::shared_ptr<Entry> entry = pop()) {
        const Request& request = entry->request;
        if (request.collectionsBefore == collectionsThatSatisfy(request.operation)) {
            return entry;
        }
        vmEvents_.record(event::OperationDropped{request.operation, request.requesterId()});
        finish(*entry);
    }
    return nullptr;
}

std::shared_ptr<OperationQueue::Entry> OperationQueue::pop() {
    const std::scoped_lock lock{mutex_};
    if (entries_.empty()) {
        return nullptr;
    }
    std::shared_ptr<Entry> entry = std::move(entries_.front());
    entries_.pop_front();
    return entry;
}

void OperationQueue::countCollection(CollectionKind kind) {
    ++collections_;
    fullCollections_ += kind == CollectionKind::Full ? 1 : 0;
}

std::uint64_t OperationQueue::collectionsThatSatisfy(Operation operation) const {
    switch (operation) {
    case Operation::YoungCollection: return collections_;
    case Operation::FullCollection: return fullCollections_;
    default: return 0;
    }
}

void OperationQueue::finish(Entry& entry) {
    entry.done = true;
    if (entry.request.requester != nullptr) {
        entry.request.requester->unpark();
    }
}

} // namespace stillpoint
