#pragma once

#include "core/gc/gc_parts.hpp"

namespace stillpoint {

/// A forwarding pointer overwrites the header. Most headers are as they were at birth, and can simply
/// be written afresh. One with a hash, a lock or a bias has to be kept aside meanwhile.
class PreservedMarks {
public:
    explicit PreservedMarks(const GcParts& gc) : gc_{gc} {}

    /// Has the header say that the object will be at `to`.
    void forward(Ref object, Ref to) {
        MarkWord& mark = gc_.heap.at(object).mark();
        if (mark.withAge(0) != gc_.heap.prototype()) [[unlikely]] {
            marks_.emplace_back(to, mark);
            gc_.counters.add(Counter::PreservedMarks);
            gc_.observer.step(event::HeaderChanged{mark.bits(), object, HeaderChange::Preserved});
        }
        mark = mark.forwardedTo(to);
    }

    void unforward(Ref object) const {
        MarkWord& mark = gc_.heap.at(object).mark();
        mark = gc_.heap.prototype().withAge(mark.age());
    }

    /// Once every object is where it was going, and unforwarded.
    void restore() {
        for (const auto& [object, mark] : std::exchange(marks_, {})) {
            gc_.heap.at(object).mark() = mark;
            gc_.observer.step(event::HeaderChanged{mark.bits(), object, HeaderChange::Restored});
        }
    }

private:
    const GcParts& gc_;
    std::vector<std::pair<Ref, MarkWord>> marks_;
};

} // namespace stillpoint
