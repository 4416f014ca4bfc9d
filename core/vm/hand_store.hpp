// A store by the user's own hand, between two ticks of a stepped run.
//
// It goes through the same barrier as a thread's store. So, like that, it must not come while the world
// is stopped for a collection, and the reference must be one that a thread could have: null, or reachable.
#pragma once

#include "core/event/vocabulary.hpp"

namespace stillpoint {

class StaleCheck;
struct VmState;

struct HandStore {
    Ref holder = Ref::Null; ///< null for a root
    std::uint32_t offset = 0;
    RootSlot root; ///< a static, or a frame's variable
    Ref value = Ref::Null;

    void perform(VmState& vm, StaleCheck* staleCheck) const;
};

} // namespace stillpoint
