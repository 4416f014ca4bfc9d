#include "sim/exchange/scoreboard.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "sim/exchange/plain_text.hpp"
#include "sim/exchange/side_by_side.hpp"
#include "sim/exchange/summary.hpp"
#include "sim/runner/caveats.hpp"
#include "sim/runner/heap_figures.hpp"
#include "sim/scenario/bad_input.hpp"

#include <cmath>
#include <format>
#include <ranges>

namespace stillpoint {
namespace {

struct Column {
    std::string heading;
    std::function<std::string(const Contender&)> cell;
};

Column waitColumn(const std::string& heading, std::size_t percent) {
    return {heading, [percent](const Contender& one) -> std::string {
                if (one.sweep.waits.empty()) {
                    return "-";
                }
                return (one.sweep.cutShortAt(percent) ? ">" : "") +
                       describeTime(percentile(one.sweep.waits, percent), *one.run.tally.tables);
            }};
}

Column pollsColumn() {
    return {"polls/1000 ticks", [](const Contender& one) { return std::format("{:.1f}", one.pollRate); }};
}

std::string spreadOfWait(const Contender& one) {
    const Spread& wait = one.medianWait;
    return wait.known() ? formatNanoseconds(wait.least()) + " to " + formatNanoseconds(wait.most()) : "-";
}

std::string slowdownOf(const Contender& one) {
    const Spread& ratio = one.slowdown;
    return ratio.known()
               ? std::format("{:.2f}x ({:.2f} to {:.2f})", ratio.median(), ratio.least(), ratio.most())
               : "-";
}

bool anyLive(const Comparison& comparison) {
    return std::ranges::any_of(comparison.contenders,
                               [](const Contender& one) { return one.slowdown.known(); });
}

std::string rowsOf(const Comparison& comparison, const std::vector<Column>& columns) {
    std::vector<std::string> rows(comparison.contenders.size() + 1);
    for (const Column& column : columns) {
        std::vector<std::string> cells{column.heading};
        cells.append_range(comparison.contenders | std::views::transform(column.cell));
        const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] += &column == columns.data() ? std::format("{:<{}}", cells[row], width)
                                                   : std::format("  {:>{}}", cells[row], width);
        }
    }
    return std::format("{}\n", joined(rows, "\n"));
}

std::string framed(const Comparison& comparison, std::string tables) {
    for (const std::string& note : notesOn(comparison)) {
        tables += note + "\n";
    }
    return (comparison.round ? comparison.round->title.english + "\n" : "") + tables;
}

std::string heapRowsOf(const Comparison& comparison) {
    using Cell = std::function<std::string(const HeapFigures&, const RunTables&)>;
    const auto column = [](const std::string& heading, const Cell& cell) {
        return Column{heading, [cell](const Contender& one) {
                          return cell(HeapFigures{one.run.tally}, *one.run.tally.tables);
                      }};
    };
    const auto pause = [&](const std::string& heading, std::size_t percent) {
        return column(heading, [percent](const HeapFigures& heap, const RunTables& tables) {
            return heap.pauses.empty() ? "-" : describeTime(percentile(heap.pauses, percent), tables);
        });
    };
    const auto bytes = [&](const std::string& heading, Address HeapFigures::* figure) {
        return column(heading, [figure](const HeapFigures& heap, const RunTables& /*tables*/) {
            return heap.*figure > 0 ? formatBytes(heap.*figure) : "-";
        });
    };
    return rowsOf(
        comparison,
        {{"variant", [](const Contender& one) { return one.variant.name; }},
         column("pauses", [](const HeapFigures& heap,
                             const RunTables& /*tables*/) { return std::to_string(heap.pauses.size()); }),
         pause("median", 50),
         pause("worst", 100),
         column("in all", [](const HeapFigures& heap,
                             const RunTables& tables) { return describeTime(heap.paused, tables); }),
         column("throughput",
                [](const HeapFigures& heap, const RunTables& tables) {
                    return formatBytes(std::llround(heap.throughput)) +
                           (tables.clock == ClockKind::Live ? "/s" : "/1000 ticks");
                }),
         bytes("peak", &HeapFigures::peak),
         bytes("kept", &HeapFigures::kept),
         bytes("reserve", &HeapFigures::reserve),
         column("fragmentation",
                [](const HeapFigures& heap, const RunTables& /*tables*/) {
                    return std::format("{:.0f}%", 100 * heap.fragmentation);
                }),
         column("search", [](const HeapFigures& heap, const RunTables& /*tables*/) {
             return heap.searchLength ? std::format("{:.1f}", *heap.searchLength) : "-";
         })});
}

std::string wholeRunRowsOf(const Comparison& comparison) {
    const auto time = [](const std::string& heading, std::vector<Time> PauseFigures::* times,
                         std::size_t percent) {
        return Column{heading, [=](const Contender& one) {
                          const std::vector<Time> sorted = PauseFigures{one.run.tally}.*times;
                          return sorted.empty()
                                     ? "-"
                                     : describeTime(percentile(sorted, percent), *one.run.tally.tables);
                      }};
    };
    const auto count = [](const std::string& heading, std::int64_t CollectionsState::* collections) {
        return Column{heading, [=](const Contender& one) {
                          return PauseFigures{one.run.tally}.countsCollections
                                     ? std::to_string(one.run.tally.heap.*collections)
                                     : "-";
                      }};
    };
    return rowsOf(
        comparison,
        {{"run", [](const Contender& one) { return oneLine(one.variant.name); }},
         {"pauses", [](const Contender& one) { return std::to_string(one.run.tally.safepoints()); }},
         count("young", &CollectionsState::young),
         count("full", &CollectionsState::full),
         time("pause, median", &PauseFigures::totals, 50),
         time("worst", &PauseFigures::totals, 100),
         {"in all",
          [](const Contender& one) { return describeTime(one.run.tally.paused, *one.run.tally.tables); }},
         time("wait, median", &PauseFigures::waits, 50),
         time("worst", &PauseFigures::waits, 100)});
}

std::string describe(const Caveat& caveat, const std::vector<Contender>& contenders) {
    switch (caveat.kind) {
    case Caveat::Kind::MoreThreadsThanCores:
        return std::format("there are {} threads and {} cores, so a wait can include waiting for a core",
                           caveat.first, caveat.second);
    case Caveat::Kind::NothingCompiled:
        return "no thread runs compiled code, and the interpreter stops in the same way in every mode";
    case Caveat::Kind::CountingIsInterpreted:
        return "refcount runs interpreted, and its pauses are cascades, each of which holds up one thread";
    case Caveat::Kind::WaitsWithinNoise:
        return std::format("the difference between the waits of {} and {} is within the noise",
                           contenders[caveat.first].variant.name, contenders[caveat.second].variant.name);
    case Caveat::Kind::SlowdownWithinNoise: break;
    }
    return std::format("the slowdown of {} is within the noise", contenders[caveat.first].variant.name);
}

} // namespace

std::string scoreboardOf(const Comparison& comparison) {
    if (comparison.ofWholeRuns) {
        return framed(comparison, wholeRunRowsOf(comparison));
    }
    std::vector<Column> columns{
        {"variant", [](const Contender& one) { return one.variant.name; }},
        waitColumn("wait, median", 50),
        waitColumn("99th", 99),
        waitColumn("worst", 100),
        {"requests", [](const Contender& one) { return std::to_string(one.sweep.waits.size()); }},
        {"held/pause",
         [](const Contender& one) { return describeTime(one.heldPerPause(), *one.run.tally.tables); }},
        pollsColumn(),
        {"signals/request",
         [](const Contender& one) { return std::format("{:.1f}", one.sweep.perRequest(one.sweep.signals)); }},
        {"retries",
         [](const Contender& one) { return std::format("{:.1f}", one.sweep.perRequest(one.sweep.misses)); }},
        {"map bytes", [](const Contender& one) { return std::to_string(one.code().mapSize().plain); }}};
    if (anyLive(comparison)) {
        columns.insert(columns.begin() + 2, {"its spread", spreadOfWait});
        columns.push_back({"tight loop", slowdownOf});
    }
    const std::string waits = comparison.onlyAboutHeap ? "" : rowsOf(comparison, columns);
    return framed(comparison,
                  waits + (comparison.aboutHeap ? (waits.empty() ? "" : "\n") + heapRowsOf(comparison) : ""));
}

std::string tradeOffOf(const Comparison& comparison) {
    std::vector<Column> columns{
        {"poll every", [](const Contender& one) { return std::to_string(one.code().options().pollEvery); }},
        waitColumn("wait, median", 50),
        waitColumn("worst", 100),
        pollsColumn(),
        {"map bytes", [](const Contender& one) { return std::to_string(one.code().mapSize().plain); }},
        {"as deltas", [](const Contender& one) { return std::to_string(one.code().mapSize().delta); }},
        {"debug info bytes",
         [](const Contender& one) { return std::to_string(one.code().debugInfoSize().plain); }},
        {"as deltas", [](const Contender& one) { return std::to_string(one.code().debugInfoSize().delta); }}};
    if (anyLive(comparison)) {
        columns.push_back({"tight loop", slowdownOf});
    }
    return framed(comparison, rowsOf(comparison, columns));
}

std::vector<std::string> notesOn(const Comparison& comparison) {
    std::vector<std::string> notes;
    for (const Contender& contender : comparison.contenders) {
        const Tally& tally = contender.run.tally;
        if (const LoggedRun* log = tally.tables->log.get()) {
            if (!log->command.empty()) {
                notes.push_back(std::format("{}: {}{}", contender.variant.name, oneLine(log->command),
                                            log->failed ? ", which ended with an error" : ""));
            }
        } else if (isFailure(tally.outcome())) {
            notes.push_back(std::format("{}: {}", contender.variant.name, describeFailure(tally)));
        } else if (tally.outcome() == Outcome::Stopped && tally.reaching.empty() &&
                   tally.tables->collector.traits().traces) {
            notes.push_back(std::format("{}: no safepoint was {} in {}; --for sets how long to run",
                                        contender.variant.name, tally.unreached ? "reached" : "requested",
                                        describeTime(tally.duration, *tally.tables)));
        }
    }
    for (const Caveat& caveat : caveatsOf(comparison)) {
        notes.push_back(describe(caveat, comparison.contenders));
    }
    return notes;
}

} // namespace stillpoint
