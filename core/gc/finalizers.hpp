// Finalization.
//
// 1. An object whose class has a `finalize` method is registered when it is allocated.
// 2. A collection that finds it unreachable does not free it. It moves it to the queue, which is a root.
// 3. The finalizer thread takes it from there, and calls the method, which may store `this` somewhere:
//    resurrection. Either way it is never registered again, so a later collection can simply free it.
//
// HotSpot registers an object by making a FinalReference to it. Our register and queue are in the VM.

#pragma once

#include "core/thread/wait_set.hpp"

#include <deque>

namespace stillpoint {

class Finalizers {
public:
    explicit Finalizers(WaitSet& waits) : waits_{waits} {}

    /// From any thread.
    void add(Ref object) {
        waits_.look([&] { registered_.push_back(object); });
    }

    // At a safepoint.
    [[nodiscard]] std::vector<Ref>& registered() { return registered_; }
    [[nodiscard]] std::deque<Ref>& queue() { return queue_; }
    /// How many have left the queue, which is thus the number of its first slot.
    [[nodiscard]] std::uint32_t taken() const { return taken_; }
    /// After a collection: tells the finalizer thread what there is.
    void publish() {
        waits_.change([this] { published_ = taken_ + queue_.size(); });
    }

    // On the finalizer thread, in the VM.
    /// It has finished with all that it has taken.
    void awaitWork(Mutator& mutator) {
        waits_.change([this] { finished_ = taken_; });
        waits_.wait(mutator, ThreadState::Blocked, Reason::Awaiting,
                    [this] { return published_ > finished_; });
    }
    Ref take() {
        const Ref object = queue_.front();
        queue_.pop_front();
        ++taken_;
        return object;
    }

    [[nodiscard]] WaitSet::Condition idle() const {
        return [this] { return finished_ == published_; };
    }

private:
    WaitSet& waits_;
    std::vector<Ref> registered_;
    std::deque<Ref> queue_;
    std::uint32_t taken_ = 0;
    // Under the lock of the waits.
    std::size_t published_ = 0;
    std::size_t finished_ = 0;
};

} // namespace stillpoint
