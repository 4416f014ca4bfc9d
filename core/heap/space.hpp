#pragma once

#include "core/heap/heap_layout.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

namespace stillpoint {

/// A stretch of the heap that fills from its start: allocating is moving `top`.
class Space {
public:
    explicit Space(Extent extent) : extent_{extent}, top_{extent.start} {}

    [[nodiscard]] const Extent& extent() const { return extent_; }
    [[nodiscard]] Address start() const { return extent_.start; }
    [[nodiscard]] Address top() const { return top_.load(std::memory_order_relaxed); }
    [[nodiscard]] Address used() const { return top() - start(); }
    [[nodiscard]] Address free() const { return extent_.end - top(); }

    /// What of `used` is fillers.
    [[nodiscard]] Address waste() const { return waste_.load(std::memory_order_relaxed); }
    void addWaste(Address bytes) { waste_.fetch_add(bytes, std::memory_order_relaxed); }

    void empty() {
        setTop(start());
        waste_ = 0;
    }
    /// If its start changes, it must be empty.
    void resize(Extent extent) {
        setTop(extent.start + used());
        extent_ = extent;
    }
    void setTop(Address top) { top_.store(top, std::memory_order_relaxed); }

    /// For one thread at a time.
    Ref allocate(Address bytes) {
        const Address address = top();
        if (bytes > extent_.end - address) {
            return Ref::Null;
        }
        setTop(address + bytes);
        return refAt(address);
    }

    /// For threads that race: takes as much as it can from `least` to `most` bytes.
    std::optional<Extent> claim(Address least, Address most) {
        Address address = top();
        while (least <= extent_.end - address) {
            const Address end = std::min(address + most, extent_.end);
            if (top_.compare_exchange_weak(address, end, std::memory_order_relaxed)) {
                return Extent{address, end};
            }
        }
        return std::nullopt;
    }

private:
    Extent extent_;
    std::atomic<Address> top_;
    std::atomic<Address> waste_{0};
};

} // namespace stillpoint
