// Waiting for memory is most of a collection: each reference leads to an object that is in no cache.
//
// So a collector asks the processor for the object when it comes to the reference, and deals with it some
// references later, in the same order. While anyone is watching, it deals with each at once.
#pragma once

#include <array>
#include <cstddef>

namespace stillpoint {

template <class Item> class Lookahead {
public:
    explicit Lookahead(bool wanted) : depth_{wanted ? capacity - 1 : 0} {}

    /// Has `use(item)` called, now or later. It will need the memory at `needed`.
    template <class Use> void put(const Item& item, const void* needed, Use use) {
        __builtin_prefetch(needed);
        items_[end_++ % capacity] = item;
        if (end_ - first_ > depth_) {
            useOldest(use);
        }
    }

    [[nodiscard]] bool empty() const { return first_ == end_; }
    template <class Use> void useOldest(Use use) { use(Item{items_[first_++ % capacity]}); }
    template <class Use> void useAll(Use use) {
        while (!empty()) {
            useOldest(use);
        }
    }

private:
    static constexpr std::size_t capacity = 32;

    std::array<Item, capacity> items_{};
    std::size_t depth_;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
};

} // namespace stillpoint
