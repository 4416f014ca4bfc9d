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
            waits_.change([&] {
                ++counts_[found - signals_.begin()];
                safepointAwaited_ = safepointAwaited_ && signal.source != SignalInfo::Source::Safepoint;
            });
        }
    }

    /// What holds once it has been raised, or for a phase or a safepoint, once it is raised again.
    [[nodiscard]] WaitSet::Condition raised(std::uint32_t signal) {
        const SignalInfo::Source source = signals_[signal].source;
        std::uint64_t before = 0;
        if (source == SignalInfo::Source::Phase || source == SignalInfo::Source::Safepoint) {
            before = waits_.look([&] {
                safepointAwaited_ = safepointAwaited_ || source == SignalInfo::Source::Safepoint;
                return counts_[signal];
            });
        }
        return [this, signal, before] { return counts_[signal] > before; };
    }

    /// Under the lock of the waits.
    [[nodiscard]] bool safepointAwaited() const { return safepointAwaited_; }

private:
    const std::vector<SignalInfo>& signals_;
    WaitSet& waits_;
    std::vector<std::uint64_t> counts_;
    bool safepointAwaited_ = false;
};

} // namespace stillpoint
