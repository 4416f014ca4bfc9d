#pragma once

#include "core/thread/mutator.hpp"

namespace stillpoint {

/// How our own C++ keeps an object across a safepoint: in a slot that the collector knows of, and
/// updates. A plain Ref in a C++ variable would be stale afterwards.
class HandleScope : Pinned {
public:
    [[nodiscard]] HandleScope(Mutator& mutator, Ref object)
        : handles_{mutator.handles()}, index_{handles_.size()} {
        handles_.push_back(object);
    }
    ~HandleScope() { handles_.pop_back(); }

    [[nodiscard]] Ref object() const { return handles_[index_]; }

private:
    std::vector<Ref>& handles_;
    std::size_t index_;
};

} // namespace stillpoint
