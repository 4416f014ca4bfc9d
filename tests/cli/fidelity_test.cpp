// Where HotSpot's behaviour is well known, ours is of the same kind. None of this depends on speed.

#include "tests/cli/jdk.hpp"

#include <QRegularExpression>

namespace {

struct Fidelity : Jdk {
    Fidelity() { compile(sourcesIn("fidelity")); }

    /// Why the slowest pause had to wait.
    std::string delayWith(const QStringList& more) {
        REQUIRE(run(QStringList{"run", "-cp", "classes", "-XX:+UseSerialGC", "CountedLoop"} + more) == 0);
        // On a busy machine the reason may be `descheduled`, but the cure is the same.
        return err.contains("try --set addPolls") ? "the loop" : "little";
    }
};

/// The kilobytes that the last summary in a log gives to each space.
std::vector<int> usedIn(const QByteArray& log) {
    std::vector<int> used;
    for (const char* space : {"eden", "from", "the"}) {
        const QRegularExpressionMatch match =
            QRegularExpression{QString{space} + R"( +space (\d+)K, +(\d+)% used)"}.match(log);
        REQUIRE_MESSAGE(match.hasMatch(), log.toStdString());
        used.push_back(match.captured(1).toInt() * match.captured(2).toInt() / 100);
    }
    return used;
}

TEST_SUITE("java") {

    TEST_CASE_FIXTURE(Fidelity, "a counted loop holds up a collection just where it does on HotSpot") {
        CHECK(delayWith({"int"}) == "the loop");
        CHECK(delayWith({"long"}) == "little");
        CHECK(delayWith({"int", "--set", "model=jdk25"}) == "the loop");
        CHECK(delayWith({"long", "--set", "model=jdk25"}) == "the loop");
        CHECK(delayWith({"long", "--set", "model=jdk25", "-XX:+UseCountedLoopSafepoints"}) == "little");
        CHECK(delayWith({"int", "--set", "model=jdk25", "-XX:TieredStopAtLevel=1"}) == "little");
    }

    TEST_CASE_FIXTURE(Fidelity, "references give way in HotSpot's order") {
        const Result wanted = java({"-Xmx32m", "ReferenceOrder"});
        for (const char* model : {"model=jdk8", "model=jdk25"}) {
            CHECK(run({"run", "-cp", "classes", "ReferenceOrder", "-Xmx32m", "--set", model, "--set",
                       "clock=stepped"}) == 0);
            CHECK(out.toStdString() == wanted.out.toStdString());
        }
    }

    TEST_CASE_FIXTURE(Fidelity, "large arrays end up in the generations that Serial puts them in") {
        for (const QStringList& own :
             std::vector<QStringList>{{"eden"},
                                      {"-XX:PretenureSizeThreshold=3145728", "pretenure"},
                                      {"-XX:MaxTenuringThreshold=1", "age"},
                                      {"crowd"},
                                      {"guarantee"}}) {
            const QStringList flags =
                QStringList{"-Xms20M", "-Xmx20M", "-Xmn10M", "-XX:SurvivorRatio=8", "-Xlog:gc*"} +
                own.first(own.size() - 1);
            const std::vector<int> wanted = usedIn(java(flags + QStringList{"Placement", own.last()}).out);
            REQUIRE(run(QStringList{"run", "-cp", "classes", "Placement", own.last()} + flags) == 0);
            const std::vector<int> found = usedIn(out);
            // HotSpot's own start-up takes up to a megabyte, and every array that is compared is larger.
            for (std::size_t space = 0; space < wanted.size(); ++space) {
                INFO(own.last().toStdString(), ", space ", space);
                CHECK(std::abs(found[space] - wanted[space]) < 1500);
            }
        }
    }
}

} // namespace
