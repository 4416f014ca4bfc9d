#include "sim/runner/cures.hpp"

namespace stillpoint {
namespace {

using Kind = Cure::Kind;

Cure cure(Kind kind, std::string_view key, const auto& value) {
    return {kind, {Assignment::of(key, std::format("{}", value))}};
}

/// What a setting can do for a loop of this kind.
std::optional<Cure> cureFor(const LoopVerdict& loop, const CompileOptions& options) {
    if (loop.poll == LoopPoll::DroppedException) {
        return cure(Kind::PollExceptionEdges, "exceptionEdges", "polled");
    }
    const std::int64_t strip = std::clamp<std::int64_t>(loop.iterations / 20, 1, 1000);
    const bool longStrips =
        loop.poll == LoopPoll::StripMined && options.pollEvery == 0 && strip < options.stripLength;
    if (!longStrips && loop.poll != LoopPoll::DroppedCounted) {
        return std::nullopt;
    }
    return Cure{longStrips ? Kind::ShortenStrips : Kind::StripMine,
                {Assignment::of("countedLoopPolls", "strip-mined"),
                 Assignment::of("stripLength", std::to_string(strip))}};
}

std::vector<Cure> curesInCode(const Arrival& arrival, const RunTables& tables, const Settings& settings) {
    const Site site = arrival.during;
    const CompiledMethod& code = tables.code[site.code];
    const LoopVerdict* loop = code.loopAt(tables.lineOf(site));
    const CompileOptions& options = settings.vm.compile;
    if (code.stopsAnywhere()) {
        return {};
    }
    std::vector<Cure> cures;
    // A line that has lost its polls would not get these either.
    const auto sparing = [&](std::uint32_t line, Cure& one) {
        if (std::vector<LineName> removed = options.removedPolls;
            std::erase(removed, LineName{code.method().name, line}) > 0) {
            one.assignments.push_back(Assignment::of("removePolls", describeLines(removed)));
        }
    };
    if (const std::optional<Cure> own = loop != nullptr ? cureFor(*loop, options) : std::nullopt) {
        sparing(loop->line, cures.emplace_back(*own));
    }
    if (const bool inLoop = loop != nullptr && loop->lacksPoll(); inLoop || code.returnLacksPoll()) {
        cures.push_back({Kind::AddPoll,
                         withPoll({code.method().name, inLoop ? loop->line : code.instructions().back().line},
                                  true, options)});
    } else if (code.isCompiled()) {
        const Ticks waited = tables.clock == ClockKind::Live ? arrival.after / settings.tick : arrival.after;
        if (const Ticks spacing = std::clamp<Ticks>(waited / 10, 1, 1'000'000'000);
            options.pollEvery == 0 || spacing < options.pollEvery) {
            sparing(tables.lineOf(site), cures.emplace_back(cure(Kind::PollOften, "pollEvery", spacing)));
        }
    }
    cures.push_back(code.isCompiled() ? cure(Kind::PreemptAnywhere, "suspension", "preempt-anywhere")
                                      : cure(Kind::StopInterpreterAnywhere, "interpreterStops", "anywhere"));
    return cures;
}

std::vector<Cure> curesForMisses(const Settings& settings) {
    std::vector<Cure> cures;
    if (settings.vm.suspension.retries > 0) {
        cures.push_back(cure(Kind::PlantTraps, "retries", 0));
    }
    cures.push_back(cure(Kind::PollInstead, "suspension", "poll-flag"));
    if (settings.vm.suspension.mode == SuspensionMode::Preempt) {
        cures.push_back(cure(Kind::PreemptAnywhere, "suspension", "preempt-anywhere"));
    }
    return cures;
}

} // namespace

bool isLong(const Arrival& arrival, ClockKind clock) {
    return arrival.after >= (clock == ClockKind::Live ? millisecond : 20);
}

std::vector<Cure> curesFor(const Arrival& arrival, const RunTables& tables, const Settings& settings) {
    if (!arrival.during.known()) {
        return {};
    }
    const Instruction& instruction = tables.code.at(arrival.during);
    const Address chunk = 2 * settings.vm.stalls.bytesPerTick;
    const bool smaller = settings.vm.compile.bulkChunk == 0 || chunk < settings.vm.compile.bulkChunk;
    const auto provided = [](bool fits, const Cure& one) {
        return fits ? std::vector{one} : std::vector<Cure>{};
    };
    switch (arrival.delay) {
    case Delay::ArrayCopy: return provided(smaller, cure(Kind::InPieces, "bulkChunk", chunk));
    case Delay::Zeroing:
        return provided(smaller && instruction.op == Op::New &&
                            tables.program->classes[instruction.index].shape ==
                                ClassInfo::Shape::PrimitiveArray,
                        cure(Kind::InPieces, "bulkChunk", chunk));
    case Delay::PageFault: return {cure(Kind::LockMemory, "pageFaults", false)};
    case Delay::Descheduled:
        if (instruction.op == Op::Stall) {
            return {cure(Kind::OwnCore, "descheduling", false)};
        }
        // No setting adds a core, but a thread that needs less of one is sooner done.
        return tables.pollFreeLoopAt(arrival.during) != nullptr ? curesInCode(arrival, tables, settings)
                                                                : std::vector<Cure>{};
    case Delay::Misses: return curesForMisses(settings);
    case Delay::Unknown:
    case Delay::VmCode:
    case Delay::NoYield: return {};
    default: return curesInCode(arrival, tables, settings);
    }
}

Assignments withPoll(const LineName& line, bool wanted, CompileOptions options) {
    const bool wasAdded = std::erase(options.addedPolls, line) > 0;
    const bool wasRemoved = std::erase(options.removedPolls, line) > 0;
    (wanted ? options.addedPolls : options.removedPolls).push_back(line);
    Assignments assignments;
    if (wanted || wasAdded) {
        assignments.push_back(Assignment::of("addPolls", describeLines(options.addedPolls)));
    }
    if (!wanted || wasRemoved) {
        assignments.push_back(Assignment::of("removePolls", describeLines(options.removedPolls)));
    }
    return assignments;
}

} // namespace stillpoint
