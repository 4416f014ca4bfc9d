#include "sim/runner/request_sweep.hpp"

#include "core/platform/random.hpp"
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
constexpr std::chrono::seconds liveBudget{1};

class Sweeper {
public:
    Sweeper(const Setup& setup, const SweepPlan& plan)
        : setup_{setup}, first_{plan.first}, patience_{plan.patience}, cancelled_{plan.cancelled},
          random_{setup.settings.vm.suspension.seed} {
        setup_.settings.vm.detail = {};
        const Ticks turn = loopPeriod(*setup.program);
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
            trial(first_.requestedAt + phase, [] { return false; });
            ++setup_.settings.vm.suspension.seed;
        }
    }

    void sweepLive() {
        const auto deadline = std::chrono::steady_clock::now() + liveBudget;
        const auto wantsMore = [&] {
            const auto done = std::ssize(sweep_.waits);
            return !cancelled() && done < requestsWanted &&
                   (done < fewestRequests || std::chrono::steady_clock::now() < deadline);
        };
        for (std::int64_t trials = 0; trials < requestsWanted && wantsMore(); ++trials) {
            const std::size_t before = sweep_.waits.size();
            // Its own requests can follow one another through a single run.
            trial(asksItself() ? liveSpacing : first_.requestedAt + randomPhase(),
                  [&] { return asksItself() && wantsMore(); });
            if (sweep_.waits.size() == before && std::chrono::steady_clock::now() >= deadline) {
                break; // the program keeps ending before the request comes
            }
        }
    }

    Time randomPhase() { return static_cast<Time>(random_.below(setup_.timeOf({sweep_.period}))); }

    /// One run, with its request at that time, and further ones for as long as `goOn()`.
    void trial(Time at, const std::function<bool()>& goOn) {
        setup_.settings.vm.requestsNotBefore = asksItself() ? 0 : at;
        const std::unique_ptr<Run> run = Run::start(setup_);
        ThreadsState state{*run->vm().tables()};
        Driver driver{
            .limit = at + patience_, .cancelled = cancelled_, .requestAt = asksItself() ? at + 1 : never};
        // During another pause, a request would find every thread stopped already.
        driver.beforeCommands = [&](Time now) {
            if (driver.requestAt != never && state.inPause()) {
                driver.requestAt = std::max(driver.requestAt, now + 1);
            }
        };
        bool ours = false;
        driver.onEvent = [&](const Event& event) {
            state.apply(event);
            if (const auto* request = event.as<event::SafepointRequested>()) {
                // Ours may have been dropped for one that came in the same moment.
                ours = asksItself() ? driver.requestAt == never : request->cause == Cause::Explicit;
            }
            if (!event.is<event::SafepointReached, event::SafepointReleased>() || !state.pause) {
                return true;
            }
            const Pause& pause = *state.pause;
            if (!std::exchange(ours, false)) {
                if (pause.released() && driver.requestAt != never && pause.requestedAt <= at) {
                    at += pause.total();
                    driver.requestAt = std::max(at, event.time) + 1;
                }
                return true;
            }
            // The end of the program is no wait at all; running out of patience is a very long one.
            if (pause.reached() || event.time >= driver.limit) {
                record(pause);
            }
            driver.requestAt = at = event.time + millisecond + static_cast<Time>(random_.below(liveSpacing));
            driver.limit = at + patience_;
            return pause.reached() && goOn();
        };
        driver.drive(*run);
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

Sweep sweepRequests(const Setup& setup, const SweepPlan& plan) {
    return Sweeper{setup, plan}.sweep();
}

} // namespace stillpoint
