#include "sim/course/solution.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace stillpoint {

namespace {

constexpr std::array<Choice<Steering>, 4> moveNames{{{"collect", Steering::Collect},
                                                     {"move", Steering::MoveOnly},
                                                     {"freeze", Steering::Freeze},
                                                     {"thaw", Steering::Thaw}}};

std::vector<Solution::Step> readMoves(std::span<const Json> items) {
    std::vector<Solution::Step> moves;
    for (const Json& json : items) {
        if (moves.size() == Solution::mostMoves) {
            json.reject(std::format("a solution may have {} moves at most", Solution::mostMoves));
        }
        json.expectKeys("a move", {"at", "do", "thread"});
        const Token& at = json.require("at", "a move").scalar("\"at\"");
        moves.push_back({json.require("do", "a move").string("\"do\"").among("move", moveNames).value,
                         json.tokenAt("thread"), at.integer("the tick", 0, mostTicks)});
        if (moves.size() > 1 && moves.back().at < moves[moves.size() - 2].at) {
            at.reject("this move is earlier than the one before it; list them in order");
        }
    }
    return moves;
}

} // namespace

std::optional<Solution> Solution::read(const ScenarioText& file) {
    const Json json = Json::parse(file.text, file.name);
    const Json* version = json.kind == Json::Kind::Object ? json.find("solution") : nullptr;
    if (version == nullptr) {
        return std::nullopt;
    }
    if (const std::int64_t number = json.integerAt("solution", 1, never, 1); number > formatVersion) {
        version->reject(std::format(
            "this solution has format version {}, and this Stillpoint reads up to {}; use a newer one",
            number, formatVersion));
    }
    json.expectKeys("a solution",
                    {"solution", "tickCosts", "student", "scenario", "set", "moves", "answers", "source"});
    const auto textOf = [&](std::string_view key) { return json.tokenAt(key).value_or(Token{}).text; };
    Solution solution{
        {textOf("source"), json.require("scenario", "a solution").string("\"scenario\"").text},
        json.require("tickCosts", "a solution").scalar("\"tickCosts\"").integer("\"tickCosts\"", 1, never),
        textOf("student"),
        readAssignments(json.objectAt("set")),
        readMoves(json.arrayAt("moves"))};
    for (const Json& answer : json.objectAt("answers")) {
        solution.answers[answer.key.text] = answer.scalar("an answer").text;
    }
    return solution;
}

Solution Solution::of(const Scenario& scenario) {
    // Without its folders, which are nobody else's business.
    return {{scenario.source().text, std::filesystem::path{scenario.source().name}.filename()}};
}

Solution Solution::of(const Scenario& scenario, const Assignments& overrides, const Setup& setup) {
    Solution solution = of(scenario);
    for (const Assignment& assignment : overrides) {
        std::erase_if(solution.settings, [&](const Assignment& earlier) {
            return sameWord(earlier.key.text, assignment.key.text);
        });
        solution.settings.push_back(assignment);
    }
    for (const Intervention& one : setup.interventions) {
        solution.moves.push_back({one.how,
                                  one.thread == vmThreadId
                                      ? std::nullopt
                                      : std::optional{Token{setup.program->threads[one.thread].name}},
                                  one.at});
    }
    return solution;
}

std::string Solution::write() const {
    using Value = nlohmann::ordered_json;
    Value file{{"solution", formatVersion}, {"tickCosts", tickCosts}, {"scenario", scenario.name}};
    if (!student.empty()) {
        file["student"] = student;
    }
    for (const auto& [key, value] : settings) {
        file["set"][key.text] = value.text;
    }
    for (const Step& move : moves) {
        Value& written =
            file["moves"].emplace_back(Value{{"at", move.at}, {"do", nameOf(moveNames, move.how)}});
        if (move.thread) {
            written["thread"] = move.thread->text;
        }
    }
    for (const auto& [cell, answer] : answers) {
        file["answers"][cell] = answer;
    }
    file["source"] = scenario.text;
    return file.dump(1, ' ', false, Value::error_handler_t::replace) + "\n";
}

Setup Solution::setUp(const Scenario& of, const Assignments& more) const {
    Setup setup = of.setUp(settings + more + Assignments{Assignment::of("clock", "stepped")});
    const std::vector<ThreadInfo>& threads = setup.program->threads;
    for (const Step& move : moves) {
        const ThreadId thread =
            move.thread ? static_cast<ThreadId>(&move.thread->among("thread", threads) - threads.data())
                        : vmThreadId;
        setup.interventions.push_back({.how = move.how, .thread = thread, .at = move.at});
    }
    return setup;
}

} // namespace stillpoint
