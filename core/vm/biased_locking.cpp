#include "core/vm/biased_locking.hpp"

#include "core/thread/handle_scope.hpp"

namespace stillpoint {
namespace {

constexpr std::uint32_t bulkRebiasThreshold = 20;
constexpr std::uint32_t bulkRevokeThreshold = 40;

} // namespace

std::optional<ThreadId> BiasedLocking::ownerOf(Ref object, MarkWord mark) const {
    const ClassState& state = classes_[vm_.heap.at(object).classId()];
    return state.biasable && mark.epoch() == state.epoch ? mark.biasOwner() : std::nullopt;
}

void BiasedLocking::lock(Mutator& mutator, Ref object) {
    if (const Ref unbiased = lockByBias(mutator, object); unbiased != Ref::Null) {
        vm_.monitors.enter(mutator, unbiased);
    }
}

Ref BiasedLocking::lockByBias(Mutator& mutator, Ref object) {
    const HandleScope handle{mutator, object};
    for (; !mutator.mustExit(); object = handle.object()) {
        MarkWord mark = headerOf(object).load();
        if (!mark.isBiasable()) {
            return object;
        }
        const std::optional<ThreadId> owner = ownerOf(object, mark);
        if (owner == mutator.id()) {
            mutator.biasedLocks().push_back(object);
            break;
        }
        if (owner) {
            requestRevocation(mutator, object, *owner);
            continue;
        }
        const ClassState& state = classes_[vm_.heap.at(object).classId()];
        const MarkWord wanted = state.biasable ? mark.biasedTo(mutator.id(), state.epoch) : mark.unbiased();
        if (headerOf(object).compare_exchange_strong(mark, wanted) && state.biasable &&
            !mutator.events().crowded()) {
            mutator.events().record(event::BiasChanged{wanted.bits(), object, BiasChange::Taken});
        }
    }
    return Ref::Null;
}

bool BiasedLocking::unlock(Mutator& mutator, Ref object) const {
    // Locks nest, so if this one is in the list it is the last.
    if (std::vector<Ref>& locks = mutator.biasedLocks(); !locks.empty() && locks.back() == object) {
        locks.pop_back();
        return true;
    }
    return vm_.monitors.exit(mutator, object);
}

void BiasedLocking::inflateOwn(Mutator& mutator, Ref object) const {
    if (std::ranges::contains(mutator.biasedLocks(), object)) {
        revoke(mutator, object, mutator.events());
    }
}

void BiasedLocking::requestRevocation(Mutator& mutator, Ref object, ThreadId owner) {
    const ClassId classId = vm_.heap.at(object).classId();
    Request request{Operation::RevokeBias, Cause::Locking, owner};
    if (const std::uint32_t count = ++classes_[classId].revocations;
        count == bulkRebiasThreshold || count == bulkRevokeThreshold) {
        request = {count == bulkRebiasThreshold ? Operation::BulkRebias : Operation::BulkRevoke,
                   Cause::Locking, classId};
    }
    vm_.operations.execute(mutator, request);
}

void BiasedLocking::serve(const Request& request) {
    if (request.operation != Operation::RevokeBias) {
        changeClass(request.subject, request.operation);
        return;
    }
    // An operation that was ahead in the queue may have moved the object, or dealt with its bias.
    if (const Ref object = request.requester->handles().back();
        ownerOf(object, headerOf(object).load()) == request.subject) {
        revoke(*vm_.mutators[request.subject], object, vm_.vmEvents);
    }
}

void BiasedLocking::revoke(Mutator& owner, Ref object, EventWriter& events) const {
    // The monitor first: other threads may be running, and will look for it once they see the header.
    if (const auto depth = static_cast<std::uint32_t>(std::erase(owner.biasedLocks(), object)); depth > 0) {
        vm_.monitors.inflate(owner, object, depth);
    }
    const MarkWord plain = vm_.heap.at(object).changeMark(std::mem_fn(&MarkWord::unbiased));
    events.record(event::BiasChanged{plain.bits(), object, BiasChange::Revoked});
}

void BiasedLocking::changeClass(ClassId classId, Operation operation) {
    ClassState& state = classes_[classId];
    state.epoch = true;
    state.biasable = state.biasable && operation == Operation::BulkRebias;
    // A bias that is in use must not expire under its owner.
    for (const auto& mutator : vm_.mutators) {
        for (const Ref object : std::vector{mutator->biasedLocks()}) {
            if (object == Ref::Null || vm_.heap.at(object).classId() != classId) {
                continue;
            }
            if (state.biasable) {
                headerOf(object).store(headerOf(object).load().biasedTo(mutator->id(), state.epoch));
            } else if (headerOf(object).load().isBiasable()) {
                revoke(*mutator, object, vm_.vmEvents);
            }
        }
    }
}

} // namespace stillpoint
