#include "sim/scenario/lesson.hpp"

namespace stillpoint {
namespace {

std::vector<std::string> textsIn(std::span<const Json> items) {
    std::vector<std::string> texts;
    for (const Json& item : items) {
        texts.push_back(item.scalar("each item").text);
    }
    return texts;
}

Expected<Bounds> readBounds(std::variant<Measure, Counter> measure, const Json& json) {
    if (json.kind != Json::Kind::Object) {
        const std::int64_t exactly =
            json.scalar("an expected number").integer("an expected number", 0, never);
        return {{measure, exactly, exactly}, json.value.origin};
    }
    json.expectKeys("an expected range", {"atLeast", "atMost"});
    return {{measure, json.integerAt("atLeast", 0, never, 0), json.integerAt("atMost", 0, never, never)},
            json.value.origin};
}

} // namespace

Expectation readExpectation(const Json& json, const Lesson& lesson) {
    std::vector<std::string> keys = namesOf(measureNames);
    keys.append_range(namesOf(factNames));
    keys.append_range(namesOf(counterNames));
    keys.insert(keys.end(), {"round", "variant", "set", "for", "outcome", "say"});
    json.expectKeys("an expectation", keys);

    Expectation expectation{.origin = json.value.origin, .label = textAt(json, "say")};
    for (const auto& [key, variants] :
         {std::pair{"round", &lesson.rounds}, std::pair{"variant", &lesson.variants}}) {
        if (const std::optional<Token> name = json.tokenAt(key)) {
            expectation.assignments = expectation.assignments + name->among(key, *variants).assignments;
        }
    }
    expectation.assignments = expectation.assignments + readAssignments(json.objectAt("set"));
    if (const std::optional<Token> duration = json.tokenAt("for")) {
        expectation.duration = Duration::parse(*duration, "\"for\"");
    }
    if (const std::optional<Token> outcome = json.tokenAt("outcome")) {
        expectation.outcome = {outcome->among("outcome", outcomeNames).value, outcome->origin};
    }
    for (const auto& [key, fact] : factNames) {
        if (const Json* expected = json.find(key)) {
            expectation.facts.push_back(
                {{fact, textsIn(isList(fact) ? json.arrayAt(key) : std::span{expected, 1})},
                 expected->value.origin});
        }
    }
    const auto readAll = [&](const auto& names) {
        for (const auto& [key, measure] : names) {
            if (const Json* expected = json.find(key)) {
                expectation.bounds.push_back(readBounds(measure, *expected));
            }
        }
    };
    readAll(measureNames);
    readAll(counterNames);
    return expectation;
}

} // namespace stillpoint
