#include "sim/exchange/log/logged_run.hpp"

#include "sim/trace/packed_events.hpp"

#include <nlohmann/json.hpp>

namespace stillpoint {

namespace {

/// An event can say no more of one space, so a larger heap is spread over several.
constexpr Address mostInSpace = Address{std::numeric_limits<std::uint32_t>::max()} * objectAlignment;

class LogTeller {
public:
    LogTeller(const LoggedRun& log, std::size_t spaces, StoredRun& run)
        : log_{log}, spaces_{spaces}, run_{run}, next_{log.collections.begin()} {
        become(ThreadState::InJava);
    }

    void tell(std::size_t index) {
        const PauseLog::Entry& pause = log_.pause(index);
        const auto end = log_.safepoints.empty()
                             ? next_ + 1
                             : std::ranges::find_if(next_, log_.collections.end(),
                                                    [&](const auto& one) { return one.line > pause.line; });
        const std::ranges::subrange collections{std::exchange(next_, end), end};
        now_ = std::max(now_, pause.at);
        const Time released = std::min(now_ + pause.total, never / 2);
        say(event::SafepointRequested{operationFor(collections), Cause::Explicit, vmThreadId, everyThread});
        now_ = std::min(now_ + std::max<Time>(log_.reachingOf(index), 0), released);
        become(ThreadState::Stopped);
        say(event::SafepointReached{});
        for (const PauseLog::Collection& collection : collections) {
            collect(collection, std::min(now_ + collection.total, released));
        }
        now_ = released;
        say(event::SafepointReleased{});
        become(ThreadState::InJava);
    }

    /// Returns whether there were enough events to be worth storing.
    bool store(std::size_t least) {
        if (events_.size() < least) {
            return false;
        }
        run_.add(events_, pack(events_));
        events_.clear();
        return true;
    }

    [[nodiscard]] Time now() const { return now_; }

private:
    /// The nearest of ours.
    static Operation operationFor(const auto& collections) {
        if (collections.empty() || !collections.back().kind) {
            return collections.empty() ? Operation::Cleanup : Operation::Remark;
        }
        return collections.back().kind == CollectionKind::Young ? Operation::YoungCollection
                                                                : Operation::FullCollection;
    }

    void collect(const PauseLog::Collection& collection, Time ended) {
        measure(collection.usedBefore);
        if (collection.kind) {
            say(event::CollectionBegan{*collection.kind, Technique::Copying, 0});
        }
        now_ = ended;
        measure(collection.usedAfter);
        if (collection.kind) {
            say(event::CollectionEnded{SpaceId::Survivor0});
        }
    }

    void measure(std::int64_t used) {
        auto rest = static_cast<Address>(used);
        for (std::size_t space = 0; space < spaces_ && used != PauseLog::unknown; ++space) {
            say(event::Occupancy{allSpaces[space], wordsIn(std::min(rest, mostInSpace))});
            rest -= std::min(rest, mostInSpace);
        }
    }

    void say(const event::Any& what) { events_.push_back({now_, vmThreadId, what}); }
    void become(ThreadState state) {
        events_.push_back({now_, 0, event::StateChanged{state, Reason::None, {}}});
    }

    const LoggedRun& log_;
    std::size_t spaces_;
    StoredRun& run_;
    std::deque<PauseLog::Collection>::const_iterator next_;
    std::vector<Event> events_;
    Time now_ = log_.start();
};

ScenarioText standInFor(const std::string& path) {
    nlohmann::json scenario = nlohmann::json::parse(
        R"({"vm": {"clock": "live"}, "threads": [{"name": "Java threads", "script": []}]})");
    scenario["title"] = std::filesystem::path{path}.filename().string();
    return {scenario.dump(1, ' ', false, nlohmann::json::error_handler_t::replace), path};
}

} // namespace

Recorded eventsOf(LoggedRun log, const std::string& path, const OnProgress& onProgress) {
    std::int64_t peak = 0;
    for (const PauseLog::Collection& one : log.collections) {
        peak = std::max({peak, one.usedBefore, one.usedAfter});
    }
    const std::size_t spaces = (peak + mostInSpace - 1) / mostInSpace;
    log.measuresHeap = spaces > 0 && spaces <= spaceCount;

    Recorded recorded{{standInFor(path)}, path};
    const Setup setup = Scenario{recorded.scenario}.setUp();
    const VmOptions& options = setup.settings.vm;
    const auto tables =
        std::make_shared<RunTables>(RunTables{.program = setup.program,
                                              .code = {*setup.program, options.compile},
                                              .layout = HeapLayout{options.heap},
                                              .clock = ClockKind::Live,
                                              .mode = options.suspension.mode,
                                              .log = std::make_shared<LoggedRun>(std::move(log))});
    const LoggedRun& logged = *tables->log;
    const auto run = std::make_shared<StoredRun>(tables);
    LogTeller teller{logged, logged.measuresHeap ? spaces : 0, *run};
    for (std::size_t index = 0; index < logged.pauses(); ++index) {
        teller.tell(index);
        if (teller.store(32'768) && onProgress) {
            onProgress(static_cast<int>(100 * index / logged.pauses()));
        }
    }
    teller.store(1);
    run->close(std::max(teller.now() + 1, logged.lasted));
    recorded.run = run;
    return recorded;
}

} // namespace stillpoint
