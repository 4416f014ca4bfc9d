#pragma once

#include "core/vm/hand_store.hpp"
#include "sim/trace/world_state.hpp"

namespace stillpoint {

/// Somewhere that holds a reference: an object's field, or with no holder, a root.
struct ReferenceSlot {
    ObjectId holder = 0;
    std::uint32_t offset = 0;
    RootSlot root;

    auto operator<=>(const ReferenceSlot&) const = default;
};

/// Why no thread could make such a store.
enum class StoreRefusal : std::uint8_t { Collecting, NotTheProgramsSlot, Unreachable };

/// The store that points the slot at the object, or cuts it if that is 0. The world must be between two ticks.
[[nodiscard]] std::variant<HandStore, StoreRefusal> storeInto(const ReferenceSlot& slot, ObjectId target,
                                                              const WorldState& world);

} // namespace stillpoint
