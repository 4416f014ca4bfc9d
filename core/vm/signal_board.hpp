#pragma once

#include "core/thread/wait_set.hpp"

namespace stillpoint {

/// What `signal`, `await` and `native until` work on, so that scripts can order themselves by events.
class SignalBoard {
public:
    SignalBoard(const std::vector<SignalInfo>& signals, WaitSet& waits)
        : signals_{signals}, waits_{waits}, counts_(signals.size()) {}

    /// Does nothing if no script waits for it.
    void raise(SignalInfo signal) {
        if (const auto found = std::ranges::find(signals_, signal); found != signals_.end()) {
            waits_.change([&] { ++counts_[found - signals_.begin()]; });
        }
    }

    void await(Mutator& mutator, std::uint32_t signal, ThreadState state, Reason why) {
        const SignalInfo::Source source = signals_[signal].source;
        std::uint64_t before = 0;
        if (source == SignalInfo::Source::Phase || source == SignalInfo::Source::Safepoint) {
            waits_.change([&] { before = counts_[signal]; });
        }
        waits_.wait(mutator, state, why, [&] { return counts_[signal] > before; });
    }

private:
    const std::vector<SignalInfo>& signals_;
    WaitSet& waits_;
    std::vector<std::uint64_t> counts_;
};

} // namespace stillpoint
