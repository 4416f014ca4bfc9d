// The same class files on Stillpoint and on `java`, in turn, as processes of their own.

#include "sim/exchange/log/log_file.hpp"
#include "tests/bench/bench.hpp"

#include <QFileInfo>
#include <QTemporaryDir>

#include <cmath>
#include <print>

namespace stillpoint::bench {

namespace {

struct Figures {
    QString output;
    Time wall = 0;
    Time paused = 0;
    Time memory = 0;
};

/// `words` are the flags, the class and its arguments. Both VMs' pauses are read from their own logs.
Figures runJava(const QStringList& command, const QString& words) {
    const QTemporaryDir folder;
    const QString log = folder.filePath("gc.log");
    const bool measuresPauses = !words.contains("Trivial");
    const Finished run = runProcess(
        command.front(),
        command.mid(1) + QStringList{"-cp", classes()} +
            (measuresPauses ? QStringList{"-Xms256m", "-Xmx256m", "-Xlog:gc:file=" + log} : QStringList{}) +
            words.split(' '));
    Figures figures{run.output.section('\n', 0, 0), run.wall, 0, static_cast<Time>(run.peakBytes)};
    for (const PauseLog::Collection& one :
         (measuresPauses ? readLogFile(log.toStdString()) : PauseLog{}).collections) {
        figures.paused += one.total;
    }
    return figures;
}

/// By their versions: the usual one, and the JDK 25 that .ci/run installs.
std::map<std::string, QString> javas() {
    std::map<std::string, QString> found;
    for (const QString& java :
         {jdkTool("java", ""), jdkTool("java"), jdkTool("java", SOURCE_DIR "/build/jdk25/lib/jvm")}) {
        if (!java.contains('/') || QFileInfo::exists(java)) {
            found["JDK " +
                  runProcess(java, {"-version"}).output.section('"', 1, 1).section('.', 0, 0).toStdString()] =
                java;
        }
    }
    return found;
}

struct Match {
    Rounds wall;
    Rounds paused;
    Rounds memory;
};

/// A rival is a `java` with its flags.
std::vector<Match> compete(const QString& words, const std::vector<QStringList>& rivals, int rounds) {
    std::vector<Match> matches(rivals.size());
    for (int round = 0; round < rounds; ++round) {
        const Figures own = runJava({PROGRAM, "run"}, words);
        for (std::size_t index = 0; index < rivals.size(); ++index) {
            const Figures other = runJava(rivals[index], words);
            if (own.output != other.output) {
                throw std::runtime_error{words.toStdString() + " prints something else on java"};
            }
            matches[index].wall.add(own.wall, other.wall);
            matches[index].paused.add(own.paused, other.paused);
            matches[index].memory.add(own.memory, other.memory);
        }
    }
    return matches;
}

/// Each JDK with each of these flags, and their names.
std::pair<std::vector<QStringList>, std::vector<std::string>> rivalsWith(const QStringList& flags) {
    std::pair<std::vector<QStringList>, std::vector<std::string>> rivals;
    for (const QString& flag : flags) {
        for (const auto& [version, java] : javas()) {
            rivals.first.push_back(QStringList{java} + flag.split(' ', Qt::SkipEmptyParts));
            rivals.second.push_back(version + " " + flag.toStdString());
        }
    }
    return rivals;
}

void collecting() {
    std::map<std::string, std::pair<double, double>> products;
    for (const QString words : {"Trees 19", "Churn 20000000", "Graph 2000000"}) {
        const auto [rivals, names] = rivalsWith(
            words.startsWith("Graph") ? QStringList{"-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC"}
                                      : QStringList{"-XX:+UseSerialGC"});
        std::println("\n{}", words.toStdString());
        for (const auto& [match, name] : std::views::zip(compete(words, rivals, 5), names)) {
            std::println("  {:<27} paused {}; wall {}; memory {}", name, match.paused.times(),
                         match.wall.times(), match.memory.ratio());
            if (name.contains("Serial")) {
                auto& [paused, wall] = products.try_emplace(name, 1, 1).first->second;
                paused *= match.paused.ratios.median();
                wall *= match.wall.ratios.median();
            }
        }
    }
    for (const auto& [name, product] : products) {
        std::println("The geometric mean against {}: paused {:.2f}x, wall {:.2f}x", name,
                     std::cbrt(product.first), std::cbrt(product.second));
    }
}

void running(const QString& words, const QString& flag, int rounds) {
    const auto [rivals, names] = rivalsWith({flag});
    for (const auto& [match, name] : std::views::zip(compete(words, rivals, rounds), names)) {
        std::println("{:<22} {:<32} wall {}; memory {}", words.toStdString(), name, match.wall.times(),
                     match.memory.ratio());
    }
}

} // namespace

void programs() {
    collecting();
    running("Compute 100", "-XX:TieredStopAtLevel=1", 5);
    running("-Xint Compute 10", "", 3);
    running("Trivial", "", 21);
}

void otherPrograms() {
    const auto [version, java] = *javas().rbegin();
    std::println("\nAgainst {} with Serial", version);
    for (const auto& [name, size] : {std::pair{"VirtualCalls", 10'000},
                                     {"Strings", 200'000},
                                     {"Maps", 500'000},
                                     {"Exceptions", 200'000},
                                     {"Monitors", 100'000},
                                     {"Allocators", 500'000},
                                     {"LargeArrays", 30}}) {
        for (const int times : {1, 10}) {
            const QString words = QString{"%1 %2"}.arg(name).arg(size * times);
            const Match match = compete(words, {{java, "-XX:+UseSerialGC"}}, 3).front();
            std::println("  {:<22} wall {}; memory {}", words.toStdString(), match.wall.times(),
                         match.memory.ratio());
        }
    }
}

} // namespace stillpoint::bench
