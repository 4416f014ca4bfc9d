#include "core/code/poll_placement.hpp"

#include "core/code/loops.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace stillpoint {
namespace {

LoopPoll decide(const Loop& loop, Tier tier, const CompileOptions& options) {
    if (stopsAnywhere(tier, options)) {
        return LoopPoll::NotNeeded;
    }
    if (tier != Tier::C2) {
        return LoopPoll::Kept;
    }
    if (loop.callsInEveryIteration) {
        return LoopPoll::DroppedCalls;
    }
    const bool counted = loop.index == Type::Int || (loop.index == Type::Long && options.countsLongLoops);
    if (!counted || options.countedLoopPolls == CountedLoopPolls::Every) {
        return LoopPoll::Kept;
    }
    return options.countedLoopPolls == CountedLoopPolls::StripMined ? LoopPoll::StripMined
                                                                    : LoopPoll::DroppedCounted;
}

/// Copies a method's instructions, putting polls in front of some.
class Rewriter {
public:
    Rewriter(Method& method, std::int64_t stripLength) : method_{method}, stripLength_{stripLength} {}

    void insert(const std::map<std::uint32_t, LoopPoll>& polls) {
        const std::vector<Instruction> original = std::exchange(method_.instructions, {});
        const auto stripMined = [](const auto& poll) { return poll.second == LoopPoll::StripMined; };
        auto counter = static_cast<VariableId>(method_.variables.size());
        for (auto left = std::ranges::count_if(polls, stripMined); left > 0; --left) {
            addCounter();
        }

        std::vector<std::uint32_t> newPc;
        std::vector<std::uint32_t> branches;
        for (std::uint32_t pc = 0; pc < original.size(); ++pc) {
            newPc.push_back(here());
            line_ = original[pc].line;
            if (const auto poll = polls.find(pc); poll != polls.end() && stripMined(*poll)) {
                pollEveryStrip(counter++);
            } else if (poll != polls.end()) {
                add({.op = Op::Poll});
            }
            if (original[pc].branches()) {
                branches.push_back(here());
            }
            method_.instructions.push_back(original[pc]);
        }
        for (const std::uint32_t pc : branches) {
            method_.instructions[pc].index = newPc[method_.instructions[pc].index];
        }
    }

private:
    [[nodiscard]] std::uint32_t here() const {
        return static_cast<std::uint32_t>(method_.instructions.size());
    }

    void add(Instruction instruction) {
        instruction.line = line_;
        instruction.cost = 0;
        method_.instructions.push_back(instruction);
    }

    void addCounter() {
        add({.op = Op::Constant, .result = static_cast<VariableId>(method_.variables.size())});
        method_.variables.push_back({.name = "strip", .type = Type::Int, .temporary = true});
    }

    // HotSpot splits the loop into an inner and an outer one. A counter has the same effect.
    void pollEveryStrip(VariableId counter) {
        add({.op = Op::Increment, .result = counter, .a = counter, .value = 1});
        add({.op = Op::BranchIfLess, .a = counter, .index = here() + 3, .value = stripLength_});
        add({.op = Op::Constant, .result = counter});
        add({.op = Op::Poll});
    }

    Method& method_;
    std::int64_t stripLength_;
    std::uint32_t line_ = 1;
};

} // namespace

bool stopsAnywhere(Tier tier, const CompileOptions& options) {
    return tier == Tier::Interpreter ? options.interpreterStopsAnywhere : options.sites == SiteKind::Anywhere;
}

std::vector<LoopVerdict> placePolls(Method& method, Tier tier, const CompileOptions& options) {
    const std::vector<Instruction>& instructions = method.instructions;
    std::vector<LoopVerdict> verdicts;
    std::map<std::uint32_t, LoopPoll> polls;
    for (const Loop& loop : findLoops(method)) {
        const LoopPoll poll = decide(loop, tier, options);
        const auto last =
            std::ranges::max_element(instructions.begin() + loop.head,
                                     instructions.begin() + loop.backEdge + 1, {}, &Instruction::line);
        verdicts.push_back({instructions[loop.backEdge].line, last->line, poll});
        if (poll == LoopPoll::Kept || poll == LoopPoll::StripMined) {
            polls.emplace(loop.backEdge, poll);
        }
    }
    for (std::uint32_t pc = 0; pc < instructions.size(); ++pc) {
        if (instructions[pc].op == Op::Return && !stopsAnywhere(tier, options)) {
            polls.emplace(pc, LoopPoll::Kept);
        }
    }
    Rewriter{method, options.stripLength}.insert(polls);
    return verdicts;
}

} // namespace stillpoint
