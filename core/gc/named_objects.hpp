#pragma once

#include "core/code/instruction.hpp"
#include "core/event/vocabulary.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace stillpoint {

/// The objects that the scenario has named. These are weak roots: a name keeps nothing alive.
class NamedObjects {
public:
    // From any thread.
    void add(Ref object, std::uint32_t name) {
        const std::scoped_lock lock{mutex_};
        names_[object] = name;
        everUsed_ = true;
    }
    void forget(Ref object) {
        if (everUsed_) {
            const std::scoped_lock lock{mutex_};
            names_.erase(object);
        }
    }
    [[nodiscard]] std::uint32_t nameOf(Ref object) {
        const std::scoped_lock lock{mutex_};
        const auto found = names_.find(object);
        return found != names_.end() ? found->second : noName;
    }

    // At a safepoint.
    /// In address order.
    [[nodiscard]] const std::map<Ref, std::uint32_t>& all() const { return names_; }
    template <class Survivor> void update(const Survivor& survivor) {
        for (const auto& [object, name] : std::exchange(names_, {})) {
            if (const Ref now = survivor(object); now != Ref::Null) {
                names_[now] = name;
            }
        }
    }

private:
    std::mutex mutex_;
    std::map<Ref, std::uint32_t> names_;
    std::atomic<bool> everUsed_{false};
};

} // namespace stillpoint
