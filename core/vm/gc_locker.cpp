#include "core/vm/gc_locker.hpp"

namespace stillpoint {

void GcLocker::enter(Mutator& mutator) {
    const auto tryToEnter = [this] {
        inside_ += owed_ ? 0 : 1;
        return !owed_;
    };
    while (!mutator.mustExit() && !waits_.look(tryToEnter)) {
        awaitCollection(mutator);
    }
}

void GcLocker::exit(Mutator& mutator) {
    if (const std::optional<Operation> owed =
            waits_.look([this] { return --inside_ == 0 ? owed_ : std::nullopt; })) {
        operations_.execute(mutator, {*owed, Cause::GcLocker});
        waits_.change([this] { owed_.reset(); });
    }
}

void GcLocker::awaitCollection(Mutator& mutator) {
    waits_.wait(mutator, ThreadState::Blocked, Reason::GcLocker, [this] { return !owed_; });
}

bool GcLocker::defers(Operation owed) {
    return waits_.look([&] {
        if (inside_ > 0) {
            owed_ = std::max(owed, owed_.value_or(owed)); // a full collection does for a young one
        }
        return inside_ > 0;
    });
}

} // namespace stillpoint
