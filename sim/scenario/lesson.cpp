#include "sim/scenario/lesson.hpp"

#include "sim/scenario/words.hpp"

#include <ranges>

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

Parameter readParameter(const Json& json) {
    const std::string& name = json.key.text;
    if (isSetting(name) || !isName(name)) {
        json.key.reject(std::format(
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
              .thread = json.tokenAt("thread"),
              .object = json.tokenAt("object"),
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

template <class Read> auto readEach(std::span<const Json> items, Read read) {
    auto values = items | std::views::transform(read) |
                  std::ranges::to<std::vector<std::invoke_result_t<Read, const Json&>>>();
    return values;
}

std::vector<Expectation> readExpectations(const Json& parent, std::string_view key, const Lesson& lesson) {
    const Json* one = parent.find(key);
    return readEach(one != nullptr && one->kind == Json::Kind::Object ? std::span{one, 1}
                                                                      : parent.arrayAt(key),
                    [&](const Json& json) { return readExpectation(json, lesson); });
}

Challenge readChallenge(const Json& json, const Lesson& lesson) {
    json.expectKeys("a challenge", {"task", "hint", "may", "mostMoves", "goal"});
    Challenge challenge{.task = textAt(json, "task"),
                        .hint = textAt(json, "hint"),
                        .mostMoves = json.integerAt("mostMoves", 0, never, never),
                        .goal = readExpectations(json, "goal", lesson)};
    std::vector<Choice<bool>> means{{"schedule", false}, {"collect", false}};
    for (const Parameter& parameter : lesson.parameters) {
        means.push_back({parameter.name, true});
    }
    for (const Setting& setting : settingsTable()) {
        if (setting.name != "clock") {
            means.push_back({setting.name, true});
        }
    }
    for (const Json& item : json.arrayAt("may")) {
        if (const auto& [name, isKey] =
                item.string("each of \"may\"").among("move, parameter or setting", means);
            isKey) {
            challenge.mayChange.emplace_back(name);
        } else {
            (name == "schedule" ? challenge.maySchedule : challenge.mayCollect) = true;
        }
    }
    if (challenge.task.empty() || challenge.goal.empty() || json.arrayAt("may").empty()) {
        json.reject(R"(a challenge needs a "task", what the student "may" do, and a "goal")");
    }
    return challenge;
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
    lesson.expectations = readExpectations(scenario, "expect", lesson);
    if (const Json* challenge = scenario.find("challenge")) {
        lesson.challenge = readChallenge(*challenge, lesson);
        lesson.clocks = {ClockKind::Stepped};
    }
    if (const Json* worksheet = scenario.find("worksheet")) {
        worksheet->expectKeys("a worksheet", {"seed"});
        const std::optional<Token> seed = worksheet->tokenAt("seed");
        lesson.worksheet = {seed ? std::optional{seed->integer("the seed", 0, never)} : std::nullopt};
        if (lesson.challenge) {
            worksheet->key.reject("a scenario is a challenge or a worksheet, not both; make two files");
        }
    }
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
    return clocks.empty() || std::ranges::contains(clocks, clock);
}

} // namespace stillpoint
