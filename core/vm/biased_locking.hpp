// Biased locking: an object that only one thread ever locks costs that thread nothing.
//
// 1. The first thread to lock an object writes its own number into the header, atomically.
// 2. From then on it only reads the header, and notes the lock in a list of its own.
// 3. So another thread cannot tell from the object whether it is locked. It has to have the owner
//    stopped and that list read: revocation. The object then has an ordinary header for good, and a
//    monitor if the owner holds it.
// 4. The 20th revocation in a class expires all of its biases instead, by changing the class's epoch.
//    The 40th ends biasing for the class. Both stop every thread, but spare many later stops.
//
// HotSpot had this until JDK 17, and forgot a class's revocations after a quiet spell. We never do.
#pragma once

#include "core/thread/monitors.hpp"
#include "core/vm/operation_queue.hpp"

namespace stillpoint {

class BiasedLocking {
public:
    struct Surroundings {
        Heap& heap;
        const Mutators& mutators;
        Monitors& monitors;
        OperationQueue& operations;
        EventWriter& vmEvents;
    };

    explicit BiasedLocking(const Surroundings& surroundings)
        : vm_{surroundings}, classes_(surroundings.heap.classes().size()) {}

    // On a mutator in the VM. An object with no bias is locked by its monitor.
    void lock(Mutator& mutator, Ref object);
    /// Returns false if the thread does not hold the lock.
    [[nodiscard]] bool unlock(Mutator& mutator, Ref object) const;
    /// Before `wait` or `notify`, which need a monitor. The owner can revoke its own bias with no stop.
    void inflateOwn(Mutator& mutator, Ref object) const;

    /// On the VM thread, with the owner stopped, or for the bulk operations every thread.
    void serve(const Request& request);

private:
    struct ClassState {
        bool biasable = true;
        bool epoch = false;
        std::atomic<std::uint32_t> revocations{0};
    };

    [[nodiscard]] std::atomic_ref<MarkWord> headerOf(Ref object) const {
        return vm_.heap.at(object).sharedMark();
    }
    /// The thread that the object is biased to, unless that bias has expired.
    [[nodiscard]] std::optional<ThreadId> ownerOf(Ref object, MarkWord mark) const;
    /// Returns null if the bias has locked it, and otherwise the object, which may have moved.
    [[nodiscard]] Ref lockByBias(Mutator& mutator, Ref object);
    void requestRevocation(Mutator& mutator, Ref object, ThreadId owner);
    void revoke(Mutator& owner, Ref object, EventWriter& events) const;
    void changeClass(ClassId classId, Operation operation);

    Surroundings vm_;
    std::vector<ClassState> classes_;
};

} // namespace stillpoint
