#include "tests/unit/support.hpp"

#include <fstream>

namespace stillpoint::testing {

Assignments settings(const std::string& list) {
    Assignments assignments;
    std::istringstream words{list};
    for (std::string word; words >> word;) {
        assignments.push_back(Assignment::parse("--set", word));
    }
    return assignments;
}

Setup setUp(std::string_view scenario, const std::string& list) {
    return Scenario{scenario, "test.json"}.setUp(settings(list));
}

Measurement measure(std::string_view scenario, const std::string& list) {
    return Measurement::of(setUp(scenario, list), {});
}

std::string oneThread(std::string_view script, std::string_view more) {
    return std::format(
        R"({{"classes": {{"Node": {{"refs": ["next", "other"], "size": 32}}}}, {} "threads": [{{"name": "main", "script": [{}]}}]}})",
        more, script);
}

std::string readSource(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream{SOURCE_DIR "/" + path}.rdbuf();
    return text.str();
}

Tally runUntil(const Setup& setup, const std::function<bool(const Tally&, const Event&)>& enough) {
    const std::unique_ptr<Run> run = Run::start(setup);
    Tally tally{run->tables(), Tally::Keep::Figures};
    Driver driver;
    driver.onEvent = [&](const Event& event) {
        tally.add(event);
        driver.limit = enough(tally, event) ? 0 : driver.limit;
        return true;
    };
    driver.drive(*run);
    return tally;
}

std::vector<Event> eventsOf(const Setup& setup) {
    std::vector<Event> events;
    Driver driver{.onEvent = [&](const Event& event) {
        events.push_back(event);
        return true;
    }};
    driver.drive(*Run::start(setup));
    return events;
}

std::vector<std::string> modesUnder(std::string_view clock) {
    std::vector<std::string> modes{"poll-flag", "poll-page", "preempt", "preempt-anywhere"};
#ifdef __SANITIZE_THREAD__
    modes.resize(clock == "live" ? 2 : 4);
#endif
    for (std::string& mode : modes) {
        mode = std::format("clock={} suspension={}", clock, mode);
    }
    return modes;
}

std::vector<std::string> clocksAndModes() {
    std::vector<std::string> all = modesUnder("stepped");
    all.append_range(modesUnder("live"));
    return all;
}

std::vector<std::string> tracers() {
    return {"collector=generational", "collector=mark-sweep", "collector=mark-compact", "collector=copying",
            "collector=concurrent"};
}

} // namespace stillpoint::testing
