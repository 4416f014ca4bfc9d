#include "sim/scenario/lesson.hpp"

#include "sim/scenario/words.hpp"

namespace stillpoint {
namespace {

constexpr std::array<Choice<Anchor>, 44> anchorNames{{
    {"start", Anchor::Start},
    {"requested", Anchor::Requested},
    {"waiting", Anchor::Waiting},
    {"missed", Anchor::Missed},
    {"traps", Anchor::Traps},
    {"stopped", Anchor::Stopped},
    {"reached", Anchor::Reached},
    {"held", Anchor::Held},
    {"moved", Anchor::Moved},
    {"released", Anchor::Released},
    {"end", Anchor::End},
    {"native", Anchor::Native},
    {"vm", Anchor::Vm},
    {"blocked", Anchor::Blocked},
    {"stalled", Anchor::Stalled},
    {"queued", Anchor::Queued},
    {"dropped", Anchor::Dropped},
    {"deferred", Anchor::Deferred},
    {"compiled", Anchor::Compiled},
    {"replaced", Anchor::Replaced},
    {"deoptimized", Anchor::Deoptimized},
    {"biased", Anchor::Biased},
    {"revoked", Anchor::Revoked},
    {"cleared", Anchor::Cleared},
    {"stale", Anchor::Stale},
    {"marked", Anchor::Marked},
    {"scanned", Anchor::Scanned},
    {"freed", Anchor::Freed},
    {"promoted", Anchor::Promoted},
    {"preserved", Anchor::Preserved},
    {"promotionFailed", Anchor::PromotionFailed},
    {"boundaryMoved", Anchor::BoundaryMoved},
    {"fragmented", Anchor::Fragmented},
    {"falseRoot", Anchor::FalseRoot},
    {"logged", Anchor::Logged},
    {"cascade", Anchor::Cascade},
    {"reference", Anchor::Reference},
    {"finalizable", Anchor::Finalizable},
    {"unloaded", Anchor::Unloaded},
    {"collected", Anchor::Collected},
    {"returned", Anchor::Returned},
    {"printed", Anchor::Printed},
    {"allocated", Anchor::Allocated},
    {"stored", Anchor::Stored},
}};

Text textAt(const Json& parent, std::string_view key, const std::string& otherwise = {}) {
    const Json* json = parent.find(key);
    if (json == nullptr || json->kind != Json::Kind::Object) {
        return Text::plain(json != nullptr ? json->string(fmt::format("\"{}\"", key)).text : otherwise);
    }
    json->expectKeys("a text", {"en", "zh"});
    const Json* chinese = json->find("zh");
    const Json& english =
        chinese != nullptr && json->find("en") == nullptr ? *chinese : json->require("en", "a text");
    return {english.string("a text").text, (chinese != nullptr ? *chinese : english).string("a text").text};
}

std::optional<Token> tokenAt(const Json& parent, std::string_view key) {
    const Json* json = parent.find(key);
    return json != nullptr ? std::optional{json->scalar(fmt::format("\"{}\"", key))} : std::nullopt;
}

std::vector<std::string> textsIn(std::span<const Json> items) {
    std::vector<std::string> texts;
    for (const Json& item : items) {
        texts.push_back(item.scalar("each item").text);
    }
    return texts;
}

Parameter readParameter(const Json& json) {
    const std::string& name = json.key.text;
    if (isSetting(name) || !isName(name)) {
        json.key.reject(fmt::format(
            "\"{}\" cannot name a parameter; use letters, digits and _, and no setting's name", name));
    }
    if (json.kind != Json::Kind::Object) {
        return {name, Text::plain(name), json.scalar("a parameter")};
    }
    json.expectKeys("a parameter", {"value", "label", "choices", "min", "max"});
    Parameter parameter{name, textAt(json, "label", name),
                        json.require("value", "a parameter").scalar("\"value\"")};
    for (const Json& choice : json.arrayAt("choices")) {
        const bool labelled = choice.kind == Json::Kind::Object;
        if (labelled) {
            choice.expectKeys("a choice", {"value", "label"});
        }
        parameter.choices.push_back(
            (labelled ? choice.require("value", "a choice") : choice).scalar("each choice").text);
        parameter.choiceLabels.push_back(textAt(choice, "label", parameter.choices.back()));
    }
    if (json.find("min") != nullptr || json.find("max") != nullptr) {
        const std::int64_t least = json.integerAt("min", 0, never, 0);
        parameter.range = {least, json.integerAt("max", least, never, never)};
    }
    return parameter;
}

/// Either just the assignments, or those under "set" with a title and a caption.
Variant readVariant(const Json& json) {
    const std::span<const Json> members = json.object("a variant");
    if (json.find("set") == nullptr && json.find("title") == nullptr && json.find("say") == nullptr) {
        return {json.key.text, Text::plain(json.key.text), {}, readAssignments(members)};
    }
    json.expectKeys("a variant", {"title", "say", "set"});
    return {json.key.text, textAt(json, "title", json.key.text), textAt(json, "say"),
            readAssignments(json.objectAt("set"))};
}

Stop readStop(const Json& json) {
    json.expectKeys(
        "a stop", {"at", "pause", "nth", "after", "thread", "object", "claim", "say", "ask", "try", "show"});
    Stop stop{.pause = json.find("pause") != nullptr ? std::optional{json.integerAt("pause", 1, never, 1)}
                                                     : std::nullopt,
              .nth = json.integerAt("nth", 1, never, 1),
              .after = json.integerAt("after", 0, mostTicks, 0),
              .thread = tokenAt(json, "thread"),
              .object = tokenAt(json, "object"),
              .claim = textAt(json, "claim"),
              .caption = textAt(json, "say"),
              .question = textAt(json, "ask"),
              .toTry = textAt(json, "try")};
    for (const Json& pane : json.arrayAt("show")) {
        stop.panes.push_back(
            pane.string("a pane")
                .among("pane", std::span{paneNames}.first(static_cast<std::size_t>(Pane::Compare)))
                .value);
    }
    Words anchor{json.require("at", "a stop").string("\"at\"")};
    if (anchor.accept("phase")) {
        stop.anchor = Anchor::Phase;
        stop.phase = anchor.take("a phase").among("phase", phaseNames).value;
    } else {
        stop.anchor = anchor.take("an event").among("event", anchorNames).value;
    }
    anchor.expectEnd();
    if (const Json* pause = json.find("pause"); pause != nullptr && stop.anchor > Anchor::End) {
        pause->key.reject(R"(this kind of stop belongs to no pause; use "nth" to choose a later one)");
    }
    if (stop.thread && (stop.anchor == Anchor::Revoked || stop.anchor == Anchor::Cleared)) {
        stop.thread->reject(R"(this kind of stop belongs to no thread; leave "thread" out)");
    }
    if (stop.caption.empty() && stop.question.empty() && stop.toTry.empty()) {
        json.reject(R"(a stop needs "say", "ask" or "try")");
    }
    return stop;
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

Expectation readExpectation(const Json& json, const Lesson& lesson) {
    std::vector<std::string> keys = namesOf(measureNames);
    std::ranges::copy(namesOf(factNames), std::back_inserter(keys));
    std::ranges::copy(namesOf(counterNames), std::back_inserter(keys));
    keys.insert(keys.end(), {"round", "variant", "set", "for", "outcome"});
    json.expectKeys("an expectation", keys);

    Expectation expectation{.origin = json.value.origin};
    for (const auto& [key, variants] :
         {std::pair{"round", &lesson.rounds}, std::pair{"variant", &lesson.variants}}) {
        if (const std::optional<Token> name = tokenAt(json, key)) {
            expectation.assignments = expectation.assignments + name->among(key, *variants).assignments;
        }
    }
    expectation.assignments = expectation.assignments + readAssignments(json.objectAt("set"));
    if (const std::optional<Token> duration = tokenAt(json, "for")) {
        expectation.duration = Duration::parse(*duration, "\"for\"");
    }
    if (const std::optional<Token> outcome = tokenAt(json, "outcome")) {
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

template <class Read> auto readEach(std::span<const Json> items, Read read) {
    std::vector<std::invoke_result_t<Read, const Json&>> values;
    std::ranges::transform(items, std::back_inserter(values), read);
    return values;
}

} // namespace

Lesson Lesson::read(const Json& scenario) {
    Lesson lesson{
        .title = textAt(scenario, "title"),
        .parameters = readEach(scenario.objectAt("params"), readParameter),
        .variants = readEach(scenario.objectAt("variants"), readVariant),
        .rounds = readEach(scenario.objectAt("rounds"), readVariant),
        .stops = readEach(scenario.arrayAt("stops"), readStop),
        .panes =
            readEach(scenario.arrayAt("panes"),
                     [](const Json& json) { return json.string("a pane").among("pane", paneNames).value; }),
        .clocks = readEach(
            scenario.arrayAt("clocks"),
            [](const Json& json) { return json.string("a clock").among("clock", clockNames).value; }),
    };
    const Json* expect = scenario.find("expect");
    lesson.expectations =
        readEach(expect != nullptr && expect->kind == Json::Kind::Object ? std::span{expect, 1}
                                                                         : scenario.arrayAt("expect"),
                 [&](const Json& json) { return readExpectation(json, lesson); });
    return lesson;
}

std::optional<Pane> Lesson::showsOneOf(Pane first, Pane last) const {
    if (last < Pane::Compare && std::ranges::all_of(panes, [](Pane pane) { return pane >= Pane::Compare; })) {
        return first;
    }
    const auto found = std::ranges::find_if(panes, [=](Pane pane) { return pane >= first && pane <= last; });
    return found != panes.end() ? std::optional{*found} : std::nullopt;
}

bool Lesson::suits(ClockKind clock) const {
    return clocks.empty() || std::ranges::count(clocks, clock) > 0;
}

} // namespace stillpoint
