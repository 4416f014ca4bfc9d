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
constexpr Ticks tickBudget = 40'000'000;
constexpr std::chrono::seconds liveBudget{1};

class Sweeper {
public:
    Sweeper(const Setup& setup, const Pause& first, Time patience, const std::atomic<bool>* cancelled)
        : setup_{setup}, first_{first}, patience_{patience}, cancelled_{cancelled},
          random_{setup.settings.vm.suspension.seed} {
        setup_.settings.vm.detail = {};
        sweep_.period = loopPeriod(*setup.program);
    }

    Sweep sweep() && {
        if (setup_.settings.clock == ClockKind::Stepped) {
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
            trial((asksItself() ? std::min(first_.requestedAt, 20 * millisecond) : first_.requestedAt) +
                      randomPhase(),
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
            .limit = at + patience_, .cancelled = cancelled_, .requestAt = asksItself() ? at : never};
        driver.onEvent = [&](const Event& event) {
            state.apply(event);
            const std::optional<Pause>& pause = state.pause;
            if (!pause || pause->request.cause != (asksItself() ? Cause::User : Cause::Explicit)) {
                return true;
            }
            const bool waitIsOver =
                pause->reached() ? event.is<event::SafepointReached>() : event.is<event::SafepointReleased>();
            if (!waitIsOver) {
                return true;
            }
            // The end of the program is no wait at all; running out of patience is a very long one.
            if (pause->reached() || event.time >= driver.limit) {
                record(*pause);
            }
            driver.requestAt = event.time + millisecond + (randomPhase() % (20 * millisecond));
            driver.limit = driver.requestAt + patience_;
            return pause->reached() && goOn();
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

Sweep sweepRequests(const Setup& setup, const Pause& first, Time patience,
                    const std::atomic<bool>* cancelled) {
    return Sweeper{setup, first, patience, cancelled}.sweep();
}

} // namespace stillpoint
