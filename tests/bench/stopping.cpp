#include "tests/bench/bench.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

#include <iostream>
#include <print>

namespace stillpoint::bench {
namespace {

/// Returns all that it printed.
QString runJavaTool(const QString& tool, const QStringList& arguments) {
    return runProcess(jdkTool(tool), arguments).output;
}

Time hotSpot(int threads, int requests) {
    const QString log =
        runJavaTool("java", {"-XX:+UseSerialGC", "-Xlog:safepoint", "-cp", classes(), "StopStart",
                             QString::number(threads), QString::number(requests)});
    std::vector<Time> waits;
    for (const QRegularExpressionMatch& line :
         QRegularExpression{R"(Safepoint "\w*Collect.*Reaching safepoint: (\d+) ns)"}.globalMatch(log)) {
        waits.push_back(line.captured(1).toLongLong());
    }
    return median(waits);
}

Time stillpoint(std::vector<std::string> settings, int threads, int requests) {
    settings.insert(settings.end(),
                    {std::format("threads={}", threads), std::format("requests={}", requests)});
    return median(Measurement::of(load("tests/bench/stop-start.json", settings), {}).tally.reaching);
}

void besideHotSpot() {
    std::cout
        << runJavaTool("java", {"-version"}).section('\n', 0, 0).toStdString() << "\n\n"
        << "Median time to safepoint: the median of the rounds (least to most), and its ratio to HotSpot's\n";
    const std::vector<std::pair<std::string, std::vector<std::string>>> ours{
        {"poll-flag", {"suspension=poll-flag"}},
        {"poll-page, jdk8", {"suspension=poll-page"}},
        {"poll-page, jdk25", {"suspension=poll-page", "model=jdk25"}},
        {"preempt", {"suspension=preempt"}},
        {"preempt-anywhere", {"suspension=preempt-anywhere"}}};
    for (const int threads : {1, 8, 64}) {
        // With many threads, each request waits a long time for its turn on a processor.
        const int requests = threads < 64 ? 200 : 15;
        std::vector<std::vector<Time>> rounds(ours.size() + 1);
        for (int round = 0; round < (threads < 64 ? 7 : 3); ++round) {
            rounds[0].push_back(hotSpot(threads, requests));
            for (std::size_t index = 0; index < ours.size(); ++index) {
                rounds[index + 1].push_back(stillpoint(ours[index].second, threads, requests));
            }
        }
        for (std::size_t index = 0; index < rounds.size(); ++index) {
            const auto [least, most] = std::ranges::minmax(rounds[index]);
            const Time middle = median(rounds[index]);
            std::cout << std::format("{:>3} threads  {:<18}{:>8} ({} to {})  {:.2f}x\n", threads,
                                     index == 0 ? "HotSpot" : ours[index - 1].first, show(middle),
                                     show(least), show(most),
                                     static_cast<double>(middle) / static_cast<double>(median(rounds[0])))
                      << std::flush;
        }
    }
}

void besideBoehm() {
    std::println("\npreempt-anywhere beside Boehm's collector, likewise");
    for (const int threads : {1, 8}) {
        Rounds rounds;
        for (int round = 0; round < 5; ++round) {
            const QString other =
                runProcess(QCoreApplication::applicationFilePath(), {"boehm", QString::number(threads)})
                    .output;
            rounds.add(stillpoint({"suspension=preempt-anywhere"}, threads, 200),
                       other.split('\n').last().toLongLong());
        }
        std::println("{:>3} threads  {}", threads, rounds.times());
    }
}

void countedLoop() {
    std::cout << "\nThe counted loop, live: median time to safepoint of 9 runs\n";
    for (const std::string index : {"int", "long"}) {
        std::vector<Time> waits;
        std::generate_n(std::back_inserter(waits), 9, [&] {
            return Measurement::of(load("tests/scenarios/straggler.json", {"clock=live", "index=" + index}),
                                   {})
                .tally.reaching.at(0);
        });
        std::println("  {:<5}{:>8}", index, show(median(waits)));
    }
    std::vector<Time> waits;
    std::generate_n(std::back_inserter(waits), 200, [] {
        return Measurement::of(load("tests/bench/one-second-loop.json"), {}).tally.reaching.at(0);
    });
    std::ranges::sort(waits);
    std::println("\npreempt-anywhere in a counted loop of a second, 200 runs: median {}, 99th "
                 "percentile {}, worst {}",
                 show(percentile(waits, 50)), show(percentile(waits, 99)), show(waits.back()));
    std::println("\nA trap with no interruption before it, 1 thread: {}",
                 show(stillpoint({"suspension=preempt", "retries=0"}, 1, 200)));
}

} // namespace

void stopping() {
    besideHotSpot();
    besideBoehm();
    countedLoop();
}

} // namespace stillpoint::bench
