#include "sim/runner/program_timing.hpp"

#include "core/code/loops.hpp"
#include "core/code/poll_placement.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace stillpoint {
namespace {

struct Timing {
    double ticks = 0;
    double longestIteration = 0; ///< or strip
    bool computes = false;
    bool collects = false;
    bool endless = false;

    void add(const Timing& part, double times = 1) {
        ticks += part.ticks * times;
        longestIteration = std::max(longestIteration, part.longestIteration);
        computes = computes || part.computes;
        collects = collects || part.collects;
        endless = endless || part.endless;
    }
};

class Timer {
public:
    explicit Timer(const Program& program, Tier tier = Tier::Interpreter, CompileOptions options = {})
        : program_{program}, tier_{tier == Tier::Tiered ? Tier::C2 : tier}, options_{std::move(options)} {}

    Timing ofMethod(MethodId id) {
        // The entry is there from the start, so a recursive call counts for nothing.
        if (const auto [place, isNew] = methods_.try_emplace(id); !isNew || depth_ > deepestCall) {
            return place->second;
        }
        ++depth_;
        const Method& method = program_.methods[id];
        const Timing timing =
            ofRange(method, loopsOf(method), 0, static_cast<std::uint32_t>(method.instructions.size()));
        --depth_;
        return methods_[id] = timing;
    }

private:
    static constexpr int deepestCall = 32;

    struct StripLoop : Loop {
        std::int64_t strip = 1; ///< after so many iterations it repeats itself, polls and all
    };

    [[nodiscard]] std::vector<StripLoop> loopsOf(const Method& method) const {
        Method polled = method;
        std::vector<StripLoop> loops;
        for (const auto& [loop, verdict] :
             std::views::zip(findLoops(method), placePolls(polled, tier_, options_))) {
            const bool endsFirst = verdict.iterations != 0 && verdict.iterations <= verdict.strip;
            loops.push_back({loop, endsFirst ? 1 : verdict.strip});
        }
        return loops;
    }

    Timing ofRange(const Method& method, const std::vector<StripLoop>& loops, std::uint32_t pc,
                   std::uint32_t end) {
        Timing timing;
        while (pc < end && !timing.endless) {
            const Instruction& instruction = method.instructions[pc];
            // Loops are in order of their back edges, so the last that starts here is the outermost.
            const auto outermostFirst = loops | std::views::reverse;
            const auto loop = std::ranges::find_if(
                outermostFirst, [&](const Loop& other) { return other.head == pc && other.backEdge < end; });
            if (loop != outermostFirst.end()) {
                const Instruction& backEdge = method.instructions[loop->backEdge];
                Timing body = ofRange(method, loops, pc, loop->backEdge);
                body.ticks += backEdge.cost;
                if (body.computes && !body.collects && !body.endless) {
                    body.longestIteration =
                        std::max(body.longestIteration, body.ticks * static_cast<double>(loop->strip));
                }
                body.endless = body.endless || backEdge.op == Op::Jump;
                timing.add(body, static_cast<double>(backEdge.value));
                pc = loop->backEdge + 1;
            } else {
                timing.add(ofInstruction(instruction));
                pc = instruction.op == Op::Jump ? instruction.index : pc + 1;
            }
        }
        return timing;
    }

    Timing ofInstruction(const Instruction& instruction) {
        Timing timing = instruction.op == Op::Call && !instruction.callsVirtually()
                            ? ofMethod(instruction.index)
                            : Timing{};
        for (std::int64_t offset = 0; instruction.op == Op::Join && offset < instruction.value; ++offset) {
            timing.endless =
                timing.endless || ofMethod(program_.threads[instruction.index + offset].method).endless;
        }
        const bool lasts =
            instruction.op == Op::Work || instruction.op == Op::Sleep || instruction.op == Op::Stall;
        timing.add({.ticks = static_cast<double>(lasts ? instruction.value : instruction.cost),
                    .computes = instruction.cost > 0,
                    .collects = instruction.op == Op::Request});
        return timing;
    }

    const Program& program_;
    Tier tier_;
    CompileOptions options_;
    std::map<MethodId, Timing> methods_;
    int depth_ = 0;
};

} // namespace

bool isEndless(const Program& program) {
    const auto exits = [](const Instruction& instruction) { return instruction.requests(Operation::Exit); };
    Timer timer{program};
    return !program.java && !program.anyInstruction(exits) &&
           std::ranges::any_of(program.threads, [&](const ThreadInfo& thread) {
               return !thread.daemon && timer.ofMethod(thread.method).endless;
           });
}

Ticks loopPeriod(const Program& program, const CompileOptions& options) {
    constexpr double longest = 1e9;
    constexpr Ticks longestCommon = 1000;
    // A Java program's loops cannot be timed without running them. This covers a short one's phases.
    if (program.java) {
        return 24;
    }
    std::map<Tier, Timer> timers;
    Ticks period = 1;
    for (const ThreadInfo& thread : program.threads) {
        Timer& timer = timers.try_emplace(thread.tier, program, thread.tier, options).first->second;
        const auto own = thread.builtIn ? 1
                                        : static_cast<Ticks>(std::clamp(
                                              timer.ofMethod(thread.method).longestIteration, 1.0, longest));
        // Where the loops take too long to coincide, cover the phases of the longest.
        const Ticks common = std::lcm(period, own);
        period = common <= longestCommon ? common : std::max(period, own);
    }
    return period;
}

} // namespace stillpoint
