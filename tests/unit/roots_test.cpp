#include "tests/unit/ending.hpp"

#include <ranges>

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("roots");

Names keptBy(const std::string& scenario, const std::string& list) {
    const Measurement run = measure(scenario, list + " verify=true");
    REQUIRE(run.tally.outcome() == Outcome::Completed);
    Names names = run.tally.survivors;
    std::ranges::sort(names);
    return names;
}

TEST_CASE("each kind of root keeps its object, unless the model makes it weak") {
    std::string objects;
    for (const char* name : {"aot", "code", "dictionary", "global", "idleCode", "interned", "jvmti",
                             "management", "metadata", "static", "thread", "universe", "weak"}) {
        objects += std::format(R"({}{{"name": "{}", "class": "Node"}})", objects.empty() ? "" : ", ", name);
    }
    const std::string scenario =
        std::format(R"({{"classes": {{"Node": {{}}}}, "objects": [{}], "statics": {{"s": "static"}},
        "globalHandles": {{"g": "global"}}, "weakHandles": {{"w": "weak"}}, "methods": {{"idle": []}},
        "roots": {{"class-metadata": {{"m": "metadata"}}, "system-dictionary": {{"d": "dictionary"}}, "universe": {{"u": "universe"}},
            "jvmti": {{"j": "jvmti"}}, "management": {{"n": "management"}}, "code": {{"main": "code", "idle": "idleCode"}}, "aot": {{"a": "aot"}}, "interned": {{"i": "interned"}}}},
        "threads": [{{"name": "main", "object": "thread", "script": ["gc"]}}]}})",
                    objects);
    for (const std::string& collector : tracers()) {
        for (const std::string clock : {" clock=stepped", " clock=live"}) {
            CAPTURE(collector);
            Names strong{"aot",        "code",     "dictionary", "global", "jvmti",
                         "management", "metadata", "static",     "thread", "universe"};
            CHECK(keptBy(scenario, collector + clock) == strong);
            strong.erase(strong.begin());
            CHECK(keptBy(scenario, collector + clock + " model=jdk25") == strong);
        }
    }
}

TEST_CASE("a class is unloaded with its statics once its loader and its instances are unreachable") {
    const auto scenario = [](std::string_view script) {
        return std::format(
            R"({{"classes": {{"Loader": {{}}, "Plugin": {{"loader": "L"}}}}, "objects": [{{"name": "L", "class": "Loader"}}, {{"name": "S", "class": "Loader"}}],
            "statics": {{"loader": "L", "Plugin.cache": "S"}}, "threads": [{{"script": [{}]}}]}})",
            script);
    };
    for (const std::string& collector : tracers()) {
        CAPTURE(collector);
        CHECK(keptBy(scenario(R"("gc")"), collector) == Names{"L", "S"});
        CHECK(keptBy(scenario(R"("p = new Plugin", "loader = null", "gc")"), collector) == Names{"L", "S"});
        CHECK(keptBy(scenario(R"("loader = null", "gc")"), collector).empty());
        CHECK(measure(scenario(R"("loader = null", "gc", "p = new Plugin")"), collector).tally.outcome() ==
              Outcome::Exception);
    }
    CHECK(keptBy(scenario(R"("loader = null", "gc young")"), "") == Names{"L", "S"});
}

TEST_CASE("an object's path from a root is known, and what it alone keeps alive") {
    const Ending ending{setUp(
        oneThread("", R"("objects": [{"name": "A", "class": "Node", "fields": {"next": "B", "other": "D"}},
        {"name": "B", "class": "Node", "fields": {"next": "C", "other": "D"}}, {"name": "C", "class": "Node"}, {"name": "D", "class": "Node"},
        {"name": "X", "class": "Node", "fields": {"next": "C"}}], "statics": {"root": "A"},)"))};
    const Reachability reach = ending.world.reachability();
    auto path = reach.pathTo(3) | std::views::transform(&Reachability::Link::to) |
                std::ranges::to<std::vector<ObjectId>>();
    CHECK(ending.namesOf(path) == Names{"A", "B", "C"});
    CHECK(ending.namesOf(reach.retainedBy(2)) == Names{"C"});
    CHECK(reach.of(5) == Reach::None);
}

TEST_CASE("inherited fields come first, and a subclass's method takes its superclass's slot") {
    const Measurement run = measure(
        R"x({"classes": {"Shape": {"refs": ["owner"], "methods": {"draw": ["print 'shape'"], "name": ["print this"]}},
        "Circle": {"extends": "Shape", "refs": ["centre"], "methods": {"draw": ["print 'circle'"]}}},
        "threads": [{"script": ["s = new Circle as C", "s.draw()", "s.name()"]}]})x",
        "clock=live");
    const ClassInfo& circle = run.setup.program->classes.at(1);
    CHECK(run.output == Names{"circle", "C"});
    CHECK(namesOf(circle.fields) == Names{"owner", "centre"});
    CHECK(circle.fields[1].offset == 16);
    CHECK(namesOf(circle.methods) == Names{"draw", "name"});
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
