#include "core/java/lowering.hpp"

#include "core/java/local_variables.hpp"
#include "core/java/object_lowering.hpp"

#include <algorithm>
#include <ranges>
#include <span>

namespace stillpoint::java {

namespace {

std::vector<Type> parameterTypes(const MethodEntry& entry) {
    std::vector<Type> types(entry.flags.has(flag::isStatic) ? 0 : 1, Type::Reference);
    for (const Name parameter : Signature{entry.descriptor}.parameters) {
        types.push_back(widened(typeOf(parameter)));
    }
    return types;
}

/// The condition that holds of b and a when this one holds of a and b.
Condition mirrored(Condition condition) {
    using enum Condition;
    constexpr std::array table{Greater, LessOrEqual, Equal, NotEqual, Less, GreaterOrEqual};
    return table[static_cast<std::size_t>(condition)];
}

class Lowering {
    using Cases = std::span<const std::pair<std::int32_t, std::uint32_t>>;

public:
    Lowering(const MethodEntry& entry, const Body& body, Linkage& linkage, Method& method)
        : entry_{entry}, body_{body}, linkage_{linkage}, method_{method},
          types_{checkTypes(entry, body, linkage.classes)},
          locals_{body, types_, parameterTypes(entry), method}, out_{method},
          objects_{out_, linkage, *entry.owner}, isTarget_(body.steps.size()) {
        method.parameters = static_cast<std::uint32_t>(parameterTypes(entry).size());
        method.localSets.emplace_back();
        for (std::uint32_t at = 0; at < body.steps.size(); ++at) {
            out_.newLabel(); // a step's label is its number
            Step::forEachTarget(body.steps[at], [&](std::uint32_t target) {
                isTarget_[target] = true;
                if (target <= at) {
                    backEdges_.emplace_back(target, at);
                }
            });
            const Step& step = body.steps[at];
            thisChanges_ = thisChanges_ || (step.action == Action::StoreLocal && step.operand == 0);
        }
        for (const Handler& handler : body.handlers) {
            isTarget_[handler.target] = true;
        }
    }

    void run() {
        out_.beginStep(0, lineOf(0), 0);
        assumeAtLabel();
        if (entry_.flags.has(flag::isSynchronized)) {
            lock();
        }
        for (at_ = 0; at_ < body_.steps.size(); ++at_) {
            try {
                visit();
            } catch (Unlinkable& trouble) {
                trouble.line = trouble.file.empty() ? body_.steps[at_].line : trouble.line;
                throw;
            }
        }
        writeAsides();
        out_.finish();
    }

private:
    [[nodiscard]] std::uint32_t lineOf(std::uint32_t step) const {
        return std::max(body_.steps[step].line, method_.firstLine);
    }

    /// Code runs only once its own class, and so each superclass, has begun to be initialised.
    void assumeAtLabel() {
        if (!entry_.flags.has(flag::isStatic) && !thisChanges_) {
            out_.notNull.insert(0);
        }
        for (const Class* type = entry_.owner; type != nullptr && entry_.name != "<initialise>";
             type = type->superclass) {
            out_.initialised.insert(type->id);
        }
    }

    void lock() {
        lock_ = out_.addVariable({"lock", Type::Reference, true});
        entry_.flags.has(flag::isStatic) ? objects_.pushObject(Constant::ofClass(entry_.owner->name()))
                                         : out_.push({Type::Reference, 0});
        out_.popInto(lock_);
        out_.emit({.op = Op::MonitorEnter, .a = lock_});
    }

    void unlock() {
        if (lock_ != noVariable) {
            out_.emit({.op = Op::MonitorExit, .a = lock_});
        }
    }

    void visit() {
        const std::optional<TypeState>& state = types_.before[at_];
        if (state && (isTarget_[at_] || asideIsDue())) {
            if (out_.fallsThrough()) {
                out_.settle();
            }
            if (out_.fallsThrough() && asideIsDue()) {
                out_.emitFree({.op = Op::Jump, .index = at_});
            }
            writeAsides();
            out_.bind(at_);
            out_.restart(state->stack | std::views::transform(&Typed::type) | std::ranges::to<std::vector>());
            assumeAtLabel();
        }
        if (state) {
            out_.beginStep(at_, lineOf(at_), referencesIn(state->locals));
            out_.handler = [this] { return chainHere(); };
            lowerStep(body_.steps[at_], *state);
        }
    }

    std::uint32_t referencesIn(const std::vector<Typed>& locals) {
        std::vector<VariableId> references;
        for (const Typed& local : locals) {
            if (local.usable && local.type == Type::Reference) {
                references.push_back(locals_.of(local.store));
            }
        }
        if (references != method_.localSets.back()) {
            method_.localSets.push_back(std::move(references));
        }
        return static_cast<std::uint32_t>(method_.localSets.size() - 1);
    }

    void lowerStep(const Step& step, const TypeState& state) {
        switch (step.action) {
        case Action::Nothing: break;
        case Action::Push:
            if (step.constant.kind == Constant::Kind::String || step.constant.kind == Constant::Kind::Class) {
                objects_.pushObject(step.constant);
            } else {
                out_.push(operandFor(step.constant));
            }
            break;
        case Action::LoadLocal: out_.push({step.type, locals_.of(state.locals[step.operand].store)}); break;
        case Action::StoreLocal: out_.popInto(locals_.of(at_)); break;
        case Action::Increment: {
            const VariableId local = locals_.of(state.locals[step.operand].store);
            out_.detach(local);
            out_.emit({.op = Op::Add,
                       .result = local,
                       .a = local,
                       .value = step.constant.number,
                       .type = Type::Int});
            break;
        }
        case Action::Drop:
        case Action::Duplicate:
        case Action::Swap:
            if (step.action == Action::Swap || step.under > 0) {
                out_.detachAll();
            }
            shuffle(out_.stack(), step);
            break;
        case Action::Compute:
        case Action::Negate:
        case Action::Convert:
        case Action::Compare: compute(step); break;
        case Action::IfZero:
        case Action::If: branch(step); break;
        case Action::Goto:
            out_.settle();
            jump({.op = Op::Jump}, step.target);
            break;
        case Action::Switch: {
            const VariableId key = out_.popVariable();
            out_.settle();
            select(key, step.cases, step.target);
            break;
        }
        case Action::Return: {
            const VariableId value = step.withValue ? out_.popVariable() : noVariable;
            unlock();
            out_.emit({.op = Op::Return, .a = value});
            break;
        }
        default: objects_.lower(step); break;
        }
    }

    // Arithmetic

    /// With an integer constant as its `value`.
    Instruction between(Op op, Type type, const Operand& left, const Operand& right) {
        const bool immediate = right.variable == noVariable && !isFloating(type) && op != Op::Compare;
        return {.op = op,
                .a = out_.variableFor(left),
                .b = immediate ? noVariable : out_.variableFor(right),
                .value = right.constant,
                .type = type};
    }

    void compute(const Step& step) {
        const Operand last = out_.pop();
        if (step.action == Action::Convert) {
            out_.emitAndPush({.op = Op::Convert,
                              .a = out_.variableFor(last),
                              .index = static_cast<std::uint32_t>(step.from),
                              .type = step.type},
                             step.type);
        } else if (step.action == Action::Negate) {
            const bool wide = wordsOf(step.type) == 2;
            const Operand signBit{.constant = wide ? INT64_MIN : INT32_MIN};
            out_.emitAndPush(isFloating(step.type)
                                 ? between(Op::Xor, wide ? Type::Long : Type::Int, last, signBit)
                                 : between(Op::Multiply, step.type, last, {.constant = -1}),
                             step.type);
        } else if (step.action == Action::Compare) {
            Instruction comparison = between(Op::Compare, step.type, out_.pop(), last);
            comparison.value = step.operand;
            out_.emitAndPush(comparison, Type::Int);
        } else {
            const bool divides =
                (step.op == Op::Divide || step.op == Op::Remainder) && !isFloating(step.type);
            const Instruction instruction = between(step.op, step.type, out_.pop(), last);
            if (divides && (last.variable != noVariable || last.constant == 0)) {
                objects_.failIf(
                    {.a = out_.variableFor(last), .type = step.type, .condition = Condition::Equal},
                    "divideByZero");
            }
            out_.emitAndPush(instruction, step.type);
        }
    }

    // Control

    void branch(const Step& step) {
        Operand right = step.action == Action::If ? out_.pop() : Operand{step.type};
        Operand left = out_.pop();
        Condition condition = step.condition;
        Type type = step.type;
        // Two longs are compared in one instruction, so that a loop over them can be seen to be counted.
        if (const auto comparison =
                step.action == Action::IfZero ? out_.takeBackComparison(left) : std::nullopt) {
            type = Type::Long;
            left = {type, comparison->a};
            right = {type, comparison->b};
        } else if (left.variable == noVariable && right.variable != noVariable) {
            std::swap(left, right);
            condition = mirrored(condition);
        }
        Instruction test = between(Op::Branch, type, left, right);
        test.condition = condition;
        out_.settle();
        jump(test, step.target);
    }

    /// A binary search, down to a few cases.
    void select(VariableId key, Cases cases, std::uint32_t otherwise) {
        Instruction test{.op = Op::Branch, .a = key, .type = Type::Int, .condition = Condition::Equal};
        if (cases.size() > 4) {
            const std::size_t half = cases.size() / 2;
            test.index = out_.newLabel();
            test.value = cases[half].first;
            test.condition = Condition::GreaterOrEqual;
            out_.emitFree(test);
            select(key, cases.first(half), otherwise);
            out_.bind(test.index);
            select(key, cases.subspan(half), otherwise);
            return;
        }
        for (const auto& [value, target] : cases) {
            test.value = value;
            jump(test, target);
        }
        jump({.op = Op::Jump}, otherwise);
    }

    void jump(Instruction instruction, std::uint32_t target) {
        instruction.index = target;
        if (target <= at_) {
            instruction.line = lineOf(target);
            // javac lets an inner loop leave straight for the head of an outer one. That back edge, and its
            // poll, belong after the inner loop.
            std::uint32_t innerEnd = at_;
            for (const auto& [head, backEdge] : backEdges_) {
                innerEnd = head > target && head <= at_ ? std::max(innerEnd, backEdge) : innerEnd;
            }
            if (innerEnd > at_) {
                instruction.index = aside(innerEnd + 1, [this, target] {
                    out_.emit({.op = Op::Jump, .index = target, .line = lineOf(target)});
                });
                instruction.line = 0;
            }
        }
        out_.emit(std::move(instruction));
    }

    /// Has code written just before a later step, and returns its label.
    Label aside(std::uint32_t step, std::function<void()> write) {
        const Label label = out_.newLabel();
        asides_.emplace(step, std::pair{label, std::move(write)});
        return label;
    }

    [[nodiscard]] bool asideIsDue() const { return !asides_.empty() && asides_.begin()->first <= at_; }

    void writeAsides() {
        out_.handler = nullptr;
        for (; asideIsDue(); asides_.erase(asides_.begin())) {
            const auto step = static_cast<std::uint32_t>(std::min<std::size_t>(at_, body_.steps.size() - 1));
            out_.beginStep(step, lineOf(step), 0);
            out_.bind(asides_.begin()->second.first);
            asides_.begin()->second.second();
        }
    }

    // Exceptions

    Label chainHere() {
        std::vector<const Handler*> covering;
        auto place = static_cast<std::uint32_t>(body_.steps.size());
        for (const Handler& handler : body_.handlers) {
            if (handler.start <= at_ && at_ < handler.end) {
                covering.push_back(&handler);
                place = handler.target > at_ ? std::min(place, handler.target) : place;
            }
        }
        if (covering.empty() && lock_ == noVariable) {
            return noHandler;
        }
        if (method_.caught == noVariable) {
            method_.caught = out_.addVariable({"exception", Type::Reference, true});
        }
        const auto [known, isNew] = chains_.try_emplace(covering);
        if (isNew) {
            known->second = aside(place, [this, covering] { writeChain(covering); });
        }
        return known->second;
    }

    void writeChain(const std::vector<const Handler*>& handlers) {
        out_.emitFree({.op = Op::Move, .result = out_.settledAt(0, Type::Reference), .a = method_.caught});
        for (const Handler* handler : handlers) {
            if (handler->catches.empty()) {
                out_.emit({.op = Op::Jump, .index = handler->target, .throws = true});
                return;
            }
            const Label next = out_.newLabel();
            out_.emitFree({.op = Op::Branch,
                           .a = method_.caught,
                           .index = next,
                           .value = linkage_.classes.load(handler->catches).id,
                           .condition = Condition::NotInstance});
            out_.emit({.op = Op::Jump, .index = handler->target, .throws = true});
            out_.bind(next);
        }
        unlock();
        out_.emit({.op = Op::Throw, .a = method_.caught});
    }

    const MethodEntry& entry_;
    const Body& body_;
    Linkage& linkage_;
    Method& method_;
    MethodTypes types_;
    LocalVariables locals_;
    Assembly out_;
    ObjectLowering objects_;
    std::vector<bool> isTarget_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> backEdges_; ///< to, and from
    bool thisChanges_ = false;
    VariableId lock_ = noVariable;
    std::uint32_t at_ = 0;
    std::multimap<std::uint32_t, std::pair<Label, std::function<void()>>> asides_;
    std::map<std::vector<const Handler*>, Label> chains_;
};

} // namespace

void lower(const MethodEntry& entry, const Body& body, Linkage& linkage, Method& method) {
    Lowering{entry, body, linkage, method}.run();
}

} // namespace stillpoint::java
