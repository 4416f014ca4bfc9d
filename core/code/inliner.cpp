#include "core/code/inliner.hpp"

#include <map>
#include <numeric>

namespace stillpoint {

namespace {

constexpr std::size_t deepestInlining = 4;
constexpr std::size_t largestMethod = 2000;

class Inliner {
public:
    Inliner(Method& method, const std::function<Callee(std::uint32_t)>& calleeOf)
        : method_{method}, calleeOf_{calleeOf} {}

    void run() {
        const std::vector<Instruction> original = std::exchange(method_.instructions, {});
        places_.resize(original.size());
        for (std::uint32_t pc = 0; pc < original.size(); ++pc) {
            places_[pc] = here();
            put(original[pc]);
        }
        for (auto& [label, instruction] : cold_) {
            places_[label] = here();
            method_.instructions.push_back(std::move(instruction));
        }
        for (Instruction& instruction : method_.instructions) {
            instruction.index = instruction.branches() ? places_[instruction.index] : instruction.index;
            instruction.handler = instruction.handler != noHandler ? places_[instruction.handler] : noHandler;
        }
    }

private:
    [[nodiscard]] std::uint32_t here() const {
        return static_cast<std::uint32_t>(method_.instructions.size());
    }

    /// Until the end, targets are labels: indices into `places_`.
    void put(const Instruction& instruction) {
        if (instruction.op == Op::Call && !instruction.callsVirtually() && instruction.cost > 0 &&
            !instruction.throws && open_.size() < deepestInlining && here() < largest_) {
            if (const Callee callee = calleeOf_(instruction.index);
                callee.method.inlinable && callee.method.parameters == instruction.arguments.size() &&
                std::ranges::count(open_, callee.id) == 0) {
                open_.push_back(callee.id);
                expand(instruction, callee);
                open_.pop_back();
                return;
            }
        }
        method_.instructions.push_back(instruction);
    }

    /// An instruction that stands where the call did.
    static Instruction at(const Instruction& call, Instruction made) {
        made.line = call.line;
        made.bci = call.bci;
        made.bytecode = call.bytecode;
        made.locals = call.locals;
        made.scope = call.scope;
        return made;
    }

    /// Calls that are not nested can share their variables.
    std::vector<VariableId> bindVariables(const Instruction& call, const Callee& callee) {
        std::vector<VariableId> bound;
        for (VariableId id = 0; id < callee.method.variables.size(); ++id) {
            const bool parameter = id < callee.method.parameters;
            if (parameter && std::ranges::count(callee.method.instructions, id, &Instruction::result) == 0) {
                bound.push_back(call.arguments[id]);
                continue;
            }
            const Variable& variable = callee.method.variables[id];
            const auto [place, isNew] =
                shared_.try_emplace({open_.size(), variable.type, variable.name, id},
                                    static_cast<VariableId>(method_.variables.size()));
            if (isNew) {
                method_.variables.push_back({variable.name, variable.type, true});
            }
            bound.push_back(place->second);
            if (parameter) {
                put(at(call, {.op = Op::Move, .result = bound.back(), .a = call.arguments[id], .cost = 0}));
            }
        }
        return bound;
    }

    void expand(const Instruction& call, const Callee& callee) {
        const std::vector<VariableId> bound = bindVariables(call, callee);
        const std::vector<Instruction>& code = callee.method.instructions;
        const auto first = static_cast<std::uint32_t>(places_.size());
        const auto end = static_cast<std::uint32_t>(first + code.size());
        places_.resize(end + 1);
        for (std::uint32_t pc = 0; pc < code.size(); ++pc) {
            places_[first + pc] = here();
            Instruction one = at(call, code[pc]);
            Instruction::forEachOperand(one, [&](VariableId& operand) { operand = bound[operand]; });
            one.result = one.result != noVariable ? bound[one.result] : noVariable;
            one.index += one.branches() ? first : 0;
            one.handler = one.op == Op::Call || one.op == Op::Throw ? call.handler : noHandler;
            method_.scopes.push_back({callee.id, code[pc].line, call.scope});
            one.scope = static_cast<std::uint32_t>(method_.scopes.size());
            if (one.op == Op::Return) {
                leave(call, one,
                      std::ranges::count(code.begin() + pc, code.end(), false, &Instruction::throws) > 1,
                      end);
            } else if (one.throws) {
                cold_.emplace_back(first + pc, std::move(one));
            } else {
                put(one);
            }
        }
        places_[end] = here();
    }

    void leave(const Instruction& call, const Instruction& exit, bool jumps, std::uint32_t end) {
        if (call.result != noVariable) {
            put(at(exit, {.op = Op::Move, .result = call.result, .a = exit.a, .cost = 0}));
        }
        if (jumps) {
            put(at(exit, {.op = Op::Jump, .index = end, .cost = 0}));
        }
    }

    Method& method_;
    /// Most of the library's methods never get hot, but all are compiled before the run.
    std::size_t largest_ = method_.isInternal()
                               ? std::min(largestMethod, (2 * method_.instructions.size()) + 40)
                               : largestMethod;
    const std::function<Callee(std::uint32_t)>& calleeOf_;
    std::vector<std::uint32_t> places_;
    std::vector<std::pair<std::uint32_t, Instruction>> cold_; ///< the calls that throw, which go last
    std::vector<MethodId> open_;
    std::map<std::tuple<std::size_t, Type, std::string, VariableId>, VariableId> shared_;
};

} // namespace

void inlineCalls(Method& method, const std::function<Callee(std::uint32_t)>& calleeOf) {
    Inliner{method, calleeOf}.run();
}

} // namespace stillpoint
