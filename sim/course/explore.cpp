#include "sim/course/explore.hpp"

#include "core/platform/parallel.hpp"
#include "core/platform/random.hpp"
#include "core/platform/stopwatch.hpp"
#include "sim/course/one_processor.hpp"
#include "sim/runner/run.hpp"

#include <numeric>

namespace stillpoint {

namespace {

constexpr std::size_t mostBeyondBound = 8;
constexpr std::size_t largestBatch = 256;

class Explorer {
public:
    Explorer(Setup setup, const ExploreOptions& options) : setup_{std::move(setup)}, options_{options} {
        setup_.settings.vm.detail = {};
    }

    Exploration run() && {
        if (isFailure(outcomeWith({}))) {
            result_.failure.emplace();
            return std::move(result_);
        }
        // The last quarter of the time is kept for the random schedules.
        deadline_ =
            options_.within.count() - (options_.randomSchedules > 0 ? options_.within.count() / 4 : 0);
        for (following_ = 1; result_.levels.size() <= options_.switches && following_ > 0 && goesOn();) {
            result_.levels.push_back({.all = std::exchange(following_, 0)});
            tryAll();
            tryQueued();
        }
        deadline_ = options_.within.count();
        Random random{setup_.settings.vm.suspension.seed};
        atRandom_ = true;
        for (std::int64_t left = options_.randomSchedules; left > 0 && following_ > 0 && goesOn(); --left) {
            tryAtRandom(random);
        }
        tryQueued();
        if (result_.failure) {
            shorten(result_.failure->moves);
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] bool cancelled() const { return options_.cancelled != nullptr && *options_.cancelled; }
    [[nodiscard]] bool goesOn() const {
        return !result_.failure && !cancelled() && stopwatch_.elapsed() < deadline_;
    }

    Outcome outcomeWith(std::vector<Intervention> moves) {
        Setup steered = setup_;
        steered.interventions = std::move(moves);
        Outcome outcome = Outcome::Stopped;
        Driver{options_.limit + 1,
               [&](const Event& event) {
                   outcome = event.is<event::RunEnded>() ? event.as<event::RunEnded>()->outcome : outcome;
                   return true;
               }}
            .drive(*Run::start(steered));
        return outcome;
    }

    /// The steps of the run at which one more switch can come.
    static std::size_t firstFreeStep(const std::vector<ForcedSwitch>& switches, const ScheduledRun& run) {
        return std::min(switches.empty() ? 0 : switches.back().step + 1, run.others.size());
    }

    void enqueue() {
        queued_.push_back(switches_);
        if (queued_.size() == batch_) {
            tryQueued();
        }
    }

    /// On every core, but they are judged in their order, so the result is the same on any machine.
    void tryQueued() {
        std::vector<std::optional<ScheduledRun>> runs(queued_.size());
        inParallel(runs.size(), 8, [&](std::size_t index) {
            if (!cancelled() && (index == 0 || stopwatch_.elapsed() < deadline_)) {
                runs[index] = ScheduledRun::of(setup_, queued_[index], options_.limit);
            }
        });
        for (std::size_t index = 0; std::optional<ScheduledRun>& run : runs) {
            if (run && !result_.failure) {
                judge(queued_[index], *run);
            }
            ++index;
        }
        queued_.clear();
        batch_ = std::min(2 * batch_, largestBatch);
    }

    void judge(const std::vector<ForcedSwitch>& switches, ScheduledRun& run) {
        ++(atRandom_ ? result_.random : result_.levels.back().tried);
        if (!atRandom_) {
            following_ += std::accumulate(run.others.begin() +
                                              static_cast<std::ptrdiff_t>(firstFreeStep(switches, run)),
                                          run.others.end(), std::int64_t{0});
        }
        longest_ = std::max(longest_, run.others.size());
        result_.cutShort += run.outcome == Outcome::Stopped ? 1 : 0;
        if (isFailure(run.outcome)) {
            result_.failure = {switches.size(), std::move(run.interventions)};
        }
    }

    /// Every schedule of the latest level that begins with the switches so far.
    void tryAll() {
        if (switches_.size() + 1 == result_.levels.size()) {
            enqueue();
            return;
        }
        const ScheduledRun run = ScheduledRun::of(setup_, switches_, options_.limit);
        const std::size_t first = firstFreeStep(switches_, run);
        for (std::size_t step = first; step < run.others.size(); ++step) {
            for (std::size_t pick = 0; pick < run.others[step] && goesOn(); ++pick) {
                switches_.push_back({step, pick});
                tryAll();
                switches_.pop_back();
            }
        }
    }

    void tryAtRandom(Random& random) {
        std::set<std::size_t> steps;
        for (std::size_t left = result_.levels.size() + random.below(mostBeyondBound); left > 0; --left) {
            steps.insert(random.below(longest_));
        }
        switches_.clear();
        for (const std::size_t step : steps) {
            switches_.push_back({step, random.below(setup_.program->threads.size())});
        }
        enqueue();
    }

    /// Without one move and the same thread's next, which undoes it. For a freeze that is one hold-up fewer, and
    /// for a thaw, two made into one.
    static std::vector<Intervention> without(std::vector<Intervention> moves, std::size_t index) {
        const ThreadId thread = moves[index].thread;
        const auto rest = moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(index));
        if (const auto next = std::ranges::find(rest, moves.end(), thread, &Intervention::thread);
            next != moves.end()) {
            moves.erase(next);
        }
        return moves;
    }

    void shorten(std::vector<Intervention>& moves) {
        for (std::size_t before = moves.size() + 1; moves.size() < before;) {
            before = moves.size();
            for (std::size_t index = moves.size(); index-- > 0 && !cancelled();) {
                if (std::vector<Intervention> fewer = without(moves, std::min(index, moves.size() - 1));
                    isFailure(outcomeWith(fewer))) {
                    moves = std::move(fewer);
                }
            }
        }
    }

    Setup setup_;
    const ExploreOptions& options_;
    Stopwatch stopwatch_;
    Time deadline_ = 0;
    std::vector<ForcedSwitch> switches_;
    std::vector<std::vector<ForcedSwitch>> queued_;
    std::size_t batch_ = 16;
    bool atRandom_ = false;
    std::int64_t following_ = 0; ///< how many schedules of the next level those tried so far lead to
    std::size_t longest_ = 1;    ///< the most steps in a run
    Exploration result_;
};

} // namespace

Exploration explore(const Setup& setup, const ExploreOptions& options) {
    return Explorer{setup, options}.run();
}

} // namespace stillpoint
