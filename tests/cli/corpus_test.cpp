// Every program of the corpus prints what `java` prints, however it is run.
//
// By default each is run in two of the ways, dealt so that every pair of choices is met. With STILLPOINT_SOAK
// set, each is run in all of them.

#include "tests/cli/jdk.hpp"

#include <random>
#include <set>

namespace {

using Way = std::vector<const char*>;

std::vector<Way> everyWay() {
    const std::vector<Way> choices{{"tier=interpreter", "tier=c1", "tier=c2", "tier=tiered"},
                                   {"collector=generational", "collector=mark-sweep",
                                    "collector=mark-compact", "collector=copying", "collector=concurrent"},
                                   {"clock=live", "clock=stepped"},
                                   {"collectAlways=false", "collectAlways=true"}};
    std::vector<Way> ways{{}};
    for (const Way& values : choices) {
        for (const Way& begun : std::exchange(ways, {})) {
            for (const char* value : values) {
                ways.emplace_back(begun).push_back(value);
            }
        }
    }
    std::mt19937 random{7}; // NOLINT(bugprone-random-generator-seed): the same slice each time
    for (std::size_t left = ways.size(); left > 1; --left) {
        std::swap(ways[left - 1], ways[random() % left]);
    }
    return ways;
}

struct Corpus : Jdk {
    /// Returns how many ways it has tried.
    std::size_t agreeOn(const QStringList& sources) {
        static const std::array modes{"suspension=poll-page", "suspension=poll-flag", "suspension=preempt",
                                      "suspension=preempt-anywhere"};
        const std::vector<Way> ways = everyWay();
        const std::size_t each = qEnvironmentVariableIsSet("STILLPOINT_SOAK") ? ways.size() : 2;
        std::size_t dealt = 0;
        for (const QString& source : sources) {
            const QString name = QFileInfo{source}.completeBaseName();
            const Result wanted = java({name});
            for (const std::size_t end = dealt + each; dealt < end; ++dealt) {
                // These two go round at other rates than the ways do.
                QStringList arguments{"run",
                                      "-cp",
                                      "classes",
                                      name,
                                      "-Xmx32m",
                                      "--set",
                                      modes[dealt / 3 % modes.size()],
                                      "--set",
                                      dealt / 7 % 2 == 0 ? "model=jdk8" : "model=jdk25"};
                for (const char* setting : ways[dealt % ways.size()]) {
                    arguments << "--set" << setting;
                }
                const int status = run(arguments);
                INFO(arguments.join(' ').toStdString(), "\n", err.toStdString());
                CHECK(out.toStdString() == wanted.out.toStdString());
                CHECK(status == (wanted.status == 0 ? 0 : 1));
            }
        }
        return std::min(dealt, ways.size());
    }
};

TEST_SUITE("corpus") {

    TEST_CASE_FIXTURE(Corpus, "the corpus prints what java prints") {
        const QStringList sources = sourcesIn("corpus");
        REQUIRE(sources.size() >= 60);
        compile(sources);
        CHECK(agreeOn(sources) == everyWay().size());
    }

    TEST_CASE_FIXTURE(Corpus, "so do the programs in Java 25, where the JDK is that new") {
        if (const QStringList sources = sourcesIn("recent"); release() >= 25) {
            compile(sources);
            CHECK(agreeOn(sources) > 0);
        } else {
            MESSAGE("not run: set JAVA_HOME to JDK 25");
        }
    }

    TEST_CASE_FIXTURE(Corpus, "so do class files for Java 8, which concatenate and nest in older ways") {
        QStringList sources = sourcesIn("corpus");
        sources.removeIf([](const QString& source) {
            return !QStringList{"EnumBodies", "MethodReferences", "Lambdas", "InitOrder", "FinallyForms"}
                        .contains(QFileInfo{source}.completeBaseName());
        });
        compile(QStringList{"--release", "8"} + sources);
        CHECK(agreeOn(sources) >= 10);
    }
}

} // namespace
