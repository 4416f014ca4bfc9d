#include "core/code/poll_placement.hpp"

#include "core/code/loops.hpp"
#include "core/code/rewriter.hpp"

#include <map>
#include <set>
#include <span>

namespace stillpoint {
namespace {

LoopPoll hotSpotsChoice(const Method& method, const Loop& loop, Tier tier, const CompileOptions& options) {
    if (tier != Tier::C2) {
        return LoopPoll::Kept;
    }
    if (alwaysRuns(method, loop, &Instruction::isCall)) {
        return LoopPoll::DroppedCalls;
    }
    if (method.instructions[loop.backEdge].throws) {
        return options.pollsExceptionEdges ? LoopPoll::Kept : LoopPoll::DroppedException;
    }
    const std::optional<Type> index = countedBy(method, loop);
    const bool counted = index == Type::Int || (index == Type::Long && options.countsLongLoops);
    if (!counted || options.countedLoopPolls == CountedLoopPolls::Every) {
        return LoopPoll::Kept;
    }
    return options.countedLoopPolls == CountedLoopPolls::StripMined ? LoopPoll::StripMined
                                                                    : LoopPoll::DroppedCounted;
}

class PollPlacer {
public:
    PollPlacer(Method& method, Tier tier, const CompileOptions& options)
        : method_{method}, tier_{tier}, options_{options}, out_{method},
          spacing_{tier == Tier::Interpreter ? 0 : options.pollEvery}, added_{linesIn(options.addedPolls)},
          removed_{linesIn(options.removedPolls)}, inShortLoop_(method.instructions.size()) {}

    std::vector<LoopVerdict> place() {
        std::vector<LoopVerdict> verdicts;
        for (const Loop& loop : findLoops(method_)) {
            const Instruction& backEdge = method_.instructions[loop.backEdge];
            const LoopPoll poll = decide(loop);
            verdicts.push_back({backEdge.line, std::ranges::max(bodyOf(loop), {}, &Instruction::line).line,
                                poll, method_.java ? 0 : backEdge.value,
                                poll == LoopPoll::StripMined ? strips_.at(loop.backEdge) : 1});
        }
        if (!stopsAnywhere(tier_, options_)) {
            out_.run([this](std::uint32_t pc, const Instruction& instruction) { emit(pc, instruction); });
        }
        return verdicts;
    }

private:
    [[nodiscard]] std::set<std::uint32_t> linesIn(const std::vector<LineName>& names) const {
        std::set<std::uint32_t> lines;
        for (const LineName& name : names) {
            if (name.method == method_.name) {
                lines.insert(name.line);
            }
        }
        return lines;
    }

    [[nodiscard]] std::span<const Instruction> bodyOf(const Loop& loop) const {
        return std::span{method_.instructions}.subspan(loop.head, loop.backEdge - loop.head + 1);
    }

    LoopPoll decide(const Loop& loop) {
        const Instruction& backEdge = method_.instructions[loop.backEdge];
        if (stopsAnywhere(tier_, options_) || !backEdge.inJava()) {
            return LoopPoll::NotNeeded;
        }
        const LoopPoll usual = hotSpotsChoice(method_, loop, tier_, options_);
        std::int64_t strip = usual == LoopPoll::StripMined ? options_.stripLength : 0;
        if (added_.erase(backEdge.line) > 0 || (usual == LoopPoll::Kept && spacing_ == 0)) {
            strip = 1;
        } else if (spacing_ > 0 && usual != LoopPoll::DroppedCalls) {
            strip = iterationsPerPoll(loop);
        }
        if (strip == 0) {
            return usual;
        }
        if (removed_.contains(backEdge.line)) {
            return alwaysRuns(method_, loop, &Instruction::isCall) ? LoopPoll::DroppedCalls
                                                                   : LoopPoll::Removed;
        }
        strips_[loop.backEdge] = strip;
        return strip == 1 ? LoopPoll::Kept : LoopPoll::StripMined;
    }

    /// A loop that is shorter than the spacing polls only every few times round, and never inside.
    std::int64_t iterationsPerPoll(const Loop& loop) {
        std::int64_t length = 0;
        for (const Instruction& instruction : bodyOf(loop).first(loop.backEdge - loop.head)) {
            length += instruction.branches() ? spacing_ + 1 : instruction.weight() * instruction.cost;
        }
        if (length > spacing_) {
            return 1;
        }
        std::fill(inShortLoop_.begin() + loop.head, inShortLoop_.begin() + loop.backEdge + 1, true);
        return spacing_ / std::max<std::int64_t>(length, 1);
    }

    void emit(std::uint32_t pc, const Instruction& instruction) {
        if (!instruction.inJava() || removed_.contains(instruction.line)) {
            out_.keep(instruction);
            return;
        }
        if (const auto strip = strips_.find(pc); strip != strips_.end()) {
            pollEveryStrip(strip->second);
        } else if (added_.erase(instruction.line) > 0 || instruction.op == Op::Return) {
            poll();
        }
        if (spacing_ == 0 || inShortLoop_[pc] || instruction.cost == 0 || instruction.branches()) {
            out_.keep(instruction);
        } else if (instruction.op == Op::Work) {
            splitWork(instruction);
        } else {
            keepSpaced(instruction);
        }
    }

    void poll(std::int64_t standingFor = 1) {
        out_.add({.op = Op::Poll, .value = standingFor});
        sincePoll_ = 0;
    }

    // HotSpot splits the loop into an inner and an outer one. A counter has the same effect.
    void pollEveryStrip(std::int64_t length) {
        if (length > 1) {
            const VariableId counter = out_.addCounter();
            out_.add({.op = Op::Add, .result = counter, .a = counter, .value = 1});
            out_.add({.op = Op::Branch, .a = counter, .index = out_.here() + 3, .value = length});
            out_.add({.op = Op::Constant, .result = counter});
        }
        poll();
    }

    void keepSpaced(const Instruction& instruction) {
        if (sincePoll_ >= spacing_) {
            poll();
        }
        out_.keep(instruction);
        sincePoll_ += instruction.weight();
    }

    void splitWork(Instruction work) {
        constexpr std::int64_t mostUnrolled = 8;
        for (std::int64_t left = work.value; left > 0;) {
            // So many pieces are written as a loop, whose one poll stands for all of theirs.
            if (const std::int64_t pieces = (left - 1) / spacing_;
                sincePoll_ >= spacing_ && pieces > mostUnrolled) {
                const VariableId counter = out_.addCounter();
                out_.add({.op = Op::Constant, .result = counter});
                const std::uint32_t head = out_.here();
                poll(pieces);
                work.value = spacing_;
                keepSpaced(work);
                out_.add({.op = Op::Add, .result = counter, .a = counter, .value = 1});
                out_.add({.op = Op::Branch, .a = counter, .index = head, .value = pieces});
                left -= pieces * spacing_;
            }
            work.value = std::min(left, spacing_ - (sincePoll_ % spacing_));
            keepSpaced(work);
            left -= work.value;
        }
    }

    Method& method_;
    Tier tier_;
    const CompileOptions& options_;
    Rewriter out_;
    std::int64_t spacing_;
    std::set<std::uint32_t> added_; ///< the lines that have yet to get theirs
    std::set<std::uint32_t> removed_;
    std::vector<bool> inShortLoop_;
    std::map<std::uint32_t, std::int64_t> strips_; ///< for each back edge that polls, how seldom
    std::int64_t sincePoll_ = 0;
};

} // namespace

bool stopsAnywhere(Tier tier, const CompileOptions& options) {
    return tier == Tier::Interpreter ? options.interpreterStopsAnywhere : options.sites == SiteKind::Anywhere;
}

std::vector<LoopVerdict> placePolls(Method& method, Tier tier, const CompileOptions& options) {
    return PollPlacer{method, tier, options}.place();
}

} // namespace stillpoint
