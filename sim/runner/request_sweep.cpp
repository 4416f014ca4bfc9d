#include "sim/runner/request_sweep.hpp"

#include "core/platform/random.hpp"
#include "core/platform/stopwatch.hpp"
#include "sim/runner/program_timing.hpp"
#include "sim/trace/threads_state.hpp"

#include <chrono>

namespace stillpoint {
namespace {

constexpr std::int64_t requestsWanted = 200;
constexpr std::int64_t fewestRequests = 5;
constexpr Ticks mostPhases = 2000;
constexpr Ticks tickBudget = 20'000'000;
constexpr Time liveSpacing = 20 * millisecond;
constexpr Time liveBudget = 250 * millisecond;
constexpr std::int64_t fewestLiveRequests = 2;

class Sweeper {
public:
    Sweeper(const Setup& setup, const SweepPlan& plan)
        : setup_{setup}, first_{plan.first}, patience_{plan.patience}, cancelled_{plan.cancelled},
          random_{setup.settings.vm.suspension.seed + plan.repeat} {
        setup_.settings.vm.detail = {};
        const Ticks turn = loopPeriod(*setup.program, setup.settings.vm.compile);
        sweep_.period = std::max<Ticks>((plan.stretch + turn - 1) / turn, 1) * turn;
    }

    Sweep sweep() && {
        if (!first_.reached()) {
            record(first_); // our patience has run out once already
        } else if (setup_.settings.clock == ClockKind::Stepped) {
            sweepTicks();
        } else {
            sweepLive();
        }
        std::ranges::sort(sweep_.waits);
        return std::move(sweep_);
    }

private:
    [[nodiscard]] bool cancelled() const { return cancelled_ != nullptr && *cancelled_; }
    [[nodiscard]] bool asksItself() const { return first_.request.cause != Cause::Explicit; }

    void sweepTicks() {
        const Ticks period = sweep_.period;
        const std::int64_t affordable =
            std::max(tickBudget / (first_.requestedAt + first_.reaching() + period), fewestRequests);
        sweep_.everyPhase = period <= std::min(mostPhases, affordable);
        const std::int64_t laps = std::clamp((requestsWanted + period - 1) / period, std::int64_t{1},
                                             std::max<std::int64_t>(affordable / period, 1));
        const std::int64_t requests =
            sweep_.everyPhase ? laps * period : std::min(requestsWanted, affordable);
        const Ticks stratum = std::max<Ticks>(period / requests, 1);
        for (std::int64_t request = 0; request < requests && !cancelled(); ++request) {
            // With too many phases to try them all, one from each of so many equal parts.
            const Ticks phase = sweep_.everyPhase ? request % period
                                                  : (request * period / requests) +
                                                        static_cast<Ticks>(random_.below(stratum));
            if (asksItself()) {
                ask(first_.requestedAt + phase, [] { return false; });
            } else {
                holdBack(first_.requestedAt + phase);
            }
            ++setup_.settings.vm.suspension.seed;
        }
    }

    void sweepLive() {
        const Stopwatch stopwatch;
        const auto wantsMore = [&] {
            const auto done = std::ssize(sweep_.waits);
            return !cancelled() && done < requestsWanted &&
                   (done < fewestLiveRequests || stopwatch.elapsed() < liveBudget);
        };
        for (std::int64_t trials = 0; trials < requestsWanted && wantsMore(); ++trials) {
            const std::size_t before = sweep_.waits.size();
            if (asksItself()) {
                ask(liveSpacing, wantsMore);
            } else {
                holdBack(first_.requestedAt + randomPhase());
            }
            if (sweep_.waits.size() == before && stopwatch.elapsed() >= liveBudget) {
                break; // the program keeps ending before the request comes
            }
        }
    }

    Time randomPhase() { return static_cast<Time>(random_.below(setup_.timeOf({sweep_.period}))); }

    /// Makes one run, and tells `onWait` of each pause when it is reached, and when it is released.
    void run(Driver& driver, const std::function<bool(const Pause&, Time)>& onWait,
             const std::function<void(const ThreadsState&)>& onEvent = {}) {
        const std::unique_ptr<Run> started = Run::start(setup_);
        ThreadsState state{*started->tables()};
        driver.onEvent = [&](const Event& event) {
            state.apply(event);
            if (onEvent) {
                onEvent(state);
            }
            return !event.is<event::SafepointReached, event::SafepointReleased>() || !state.pause ||
                   onWait(*state.pause, event.time);
        };
        driver.drive(*started);
    }

    /// The end of the program is no wait at all; running out of patience is a very long one.
    void recordIfWaited(const Pause& pause, Time now, const Driver& driver) {
        if (pause.reached() || now >= driver.limit) {
            record(pause);
        }
    }

    /// One run, in which no statement asks for an operation before that time.
    void holdBack(Time at) {
        setup_.settings.vm.requestsNotBefore = at;
        Driver driver{.limit = at + patience_, .cancelled = cancelled_};
        run(driver, [&](const Pause& pause, Time now) {
            const bool ours = pause.request.cause == Cause::Explicit ||
                              (pause.request.cause == Cause::GcLocker && pause.requestedAt >= at);
            if (ours) {
                recordIfWaited(pause, now, driver);
            }
            return !ours;
        });
    }

    /// One run, with a request of ours at that time, and further ones for as long as `goOn()`.
    void ask(Time at, const std::function<bool()>& goOn) {
        Driver driver{.limit = at + patience_, .cancelled = cancelled_, .requestAt = at + 1};
        bool inPause = false;
        bool ours = false;
        // During another pause, a request would find every thread stopped already.
        driver.beforeCommands = [&](Time now) {
            driver.requestAt = inPause ? std::max(driver.requestAt, now + 1) : driver.requestAt;
        };
        const auto watch = [&](const ThreadsState& state) {
            // Ours may have been dropped for one that came in the same moment.
            ours = !inPause && state.inPause() ? driver.requestAt == never : ours;
            inPause = state.inPause();
        };
        const auto onWait = [&](const Pause& pause, Time now) {
            if (std::exchange(ours, false)) {
                recordIfWaited(pause, now, driver);
                driver.requestAt = at = now + millisecond + static_cast<Time>(random_.below(liveSpacing));
                driver.limit = at + patience_;
                return pause.reached() && goOn();
            }
            if (pause.released() && driver.requestAt != never && pause.requestedAt <= at) {
                at += pause.total();
                driver.requestAt = std::max(at, now) + 1;
            }
            return true;
        };
        run(driver, onWait, watch);
    }

    void record(const Pause& pause) {
        sweep_.waits.push_back(pause.reaching());
        sweep_.signals += pause.signals;
        sweep_.misses += pause.misses;
        sweep_.unreached += pause.reached() ? 0 : 1;
    }

    Setup setup_;
    const Pause& first_;
    Time patience_;
    const std::atomic<bool>* cancelled_;
    Random random_;
    Sweep sweep_;
};

} // namespace

void Sweep::add(const Sweep& other) {
    waits.append_range(other.waits);
    std::ranges::sort(waits);
    signals += other.signals;
    misses += other.misses;
    unreached += other.unreached;
    period = other.period;
    everyPhase = other.everyPhase;
}

Sweep sweepRequests(const Setup& setup, const SweepPlan& plan) {
    return Sweeper{setup, plan}.sweep();
}

} // namespace stillpoint
