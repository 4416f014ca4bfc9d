#include "sim/course/challenge.hpp"

namespace stillpoint {

namespace {

std::string valueIn(const Setup& setup, const std::string& key) {
    const auto parameter =
        std::ranges::find_if(setup.parameters, [&](const Parameter& one) { return sameWord(one.name, key); });
    return parameter != setup.parameters.end()
               ? parameter->value.text
               : setup.settings.given.at(Token{key}.among("setting", settingsTable()).name);
}

/// To set something back to what it was is no offence.
std::vector<std::string> forbiddenIn(const Solution& solution, const Scenario& scenario,
                                     const Challenge& challenge) {
    const Setup written = Solution{}.setUp(scenario);
    const Setup changed = solution.setUp(scenario);
    std::vector<std::string> forbidden;
    for (const Assignment& assignment : solution.settings) {
        const std::string& key = assignment.key.text;
        if (std::ranges::none_of(challenge.mayChange,
                                 [&](const std::string& one) { return sameWord(one, key); }) &&
            valueIn(changed, key) != valueIn(written, key)) {
            forbidden.push_back(key);
        }
    }
    const auto requests = std::ranges::count(solution.moves, Steering::Collect, &Solution::Step::how);
    if (requests > 0 && !challenge.mayCollect) {
        forbidden.emplace_back("collect");
    }
    if (requests < std::ssize(solution.moves) && !challenge.maySchedule) {
        forbidden.emplace_back("schedule");
    }
    return forbidden;
}

} // namespace

Judgement judge(const Scenario& scenario, const Challenge& challenge, const Solution& solution,
                const std::atomic<bool>* cancelled) {
    Judgement judgement{forbiddenIn(solution, scenario, challenge),
                        std::ssize(solution.moves) > challenge.mostMoves};
    if (!judgement.forbidden.empty()) {
        return judgement;
    }
    for (const Expectation& part : challenge.goal) {
        const Measurement::Options options{part.duration.value_or(Duration{longestChallenge}), cancelled};
        const Measurement run = Measurement::of(solution.setUp(scenario, part.assignments), options);
        if (!part.duration && run.tally.outcome() == Outcome::Stopped) {
            judgement.timedOut = true;
            break;
        }
        judgement.parts.push_back({part.label, examine(run, part, options)});
    }
    return judgement;
}

} // namespace stillpoint
