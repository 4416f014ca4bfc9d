#include "core/java/type_checker.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint::java {

namespace {

[[noreturn]] void mistyped(const std::string& why) {
    throw Unlinkable{"its types do not check: " + why};
}

void insist(bool holds, const char* why) {
    if (!holds) {
        mistyped(why);
    }
}

Typed typedAs(Name descriptor) {
    const Type type = widened(typeOf(descriptor));
    return {.type = type, .name = type == Type::Reference ? classNameOf(descriptor) : Name{}};
}

Typed referenceTo(Name className) {
    return {.type = Type::Reference, .name = className};
}

bool holdsReferences(Name className) {
    return className.starts_with("[L") || className.starts_with("[[");
}

class TypeChecker {
public:
    TypeChecker(const MethodEntry& method, const Body& body, ClassTable& classes)
        : method_{method}, body_{body}, classes_{classes}, signature_{method.descriptor} {}

    MethodTypes run() && {
        constexpr std::size_t mostCells = 8'000'000;
        require(body_.steps.size() * (body_.maxLocals + body_.maxStack + body_.handlers.size()) <= mostCells,
                "it is too large: its instructions times its locals may be 8 million at most");
        types_.before.resize(body_.steps.size());
        enter();
        while (!pending_.empty()) {
            at_ = pending_.extract(pending_.begin()).value();
            try {
                visit(body_.steps[at_]);
            } catch (Unlinkable& trouble) {
                trouble.line = trouble.file.empty() ? body_.steps[at_].line : trouble.line;
                throw;
            }
        }
        return std::move(types_);
    }

private:
    void enter() {
        state_.locals.resize(body_.maxLocals, {.usable = false});
        std::uint32_t slot = 0;
        const auto pass = [&](Typed value) {
            value.store = static_cast<std::uint32_t>(body_.steps.size()) + slot;
            setLocal(slot, value);
            slot += wordsOf(value.type);
        };
        if (!method_.flags.has(flag::isStatic)) {
            Typed self = referenceTo(method_.owner->name());
            state_.mustConstruct = method_.name == "<init>" && method_.owner->superclass != nullptr;
            self.madeAt = state_.mustConstruct ? Typed::thisUnconstructed : Typed::constructed;
            pass(self);
        }
        for (const Name parameter : signature_.parameters) {
            pass(typedAs(parameter));
        }
        flowTo(0, state_);
    }

    void visit(const Step& step) {
        state_ = types_.before[at_].value_or(TypeState{});
        for (const Handler& handler : body_.handlers) {
            if (handler.start <= at_ && at_ < handler.end) {
                const Typed caught = referenceTo(handler.catches.empty() ? throwableClass : handler.catches);
                flowTo(handler.target, {state_.locals, {caught}, state_.mustConstruct});
            }
        }
        perform(step);
        insist(state_.stack.size() <= body_.maxStack, "the operand stack grows past its stated size");
        Step::forEachTarget(step, [&](std::uint32_t target) { flowTo(target, state_); });
        if (step.fallsThrough()) {
            insist(at_ + 1 < body_.steps.size(), "the code runs off its end");
            flowTo(at_ + 1, state_);
        }
    }

    // Where paths meet

    void flowTo(std::uint32_t step, const TypeState& arriving) {
        std::optional<TypeState>& there = types_.before[step];
        if (!there) {
            there = arriving;
            pending_.insert(step);
            return;
        }
        insist(there->stack.size() == arriving.stack.size(),
               "two paths meet with stacks of different heights");
        bool changed = arriving.mustConstruct && !std::exchange(there->mustConstruct, true);
        for (auto [known, other] : std::views::zip(there->stack, arriving.stack)) {
            changed = merge(known, other) || changed;
            insist(known.usable, "two paths meet with different types on the stack");
        }
        for (auto [known, other] : std::views::zip(there->locals, arriving.locals)) {
            changed = merge(known, other) || changed;
            if (known.usable && known.store != other.store) {
                types_.meetings.emplace(known.store, other.store);
            }
        }
        if (changed) {
            pending_.insert(step);
        }
    }

    /// Returns whether that changed it.
    bool merge(Typed& known, const Typed& other) {
        if (!other.usable || known.type != other.type || known.madeAt != other.madeAt) {
            return std::exchange(known.usable, false);
        }
        const Name common = known.usable ? commonClass(known.name, other.name) : known.name;
        return std::exchange(known.name, common) != common;
    }

    Name commonClass(Name one, Name other) {
        if (one == other || one.empty() || other.empty()) {
            return one.empty() ? other : one;
        }
        if (holdsReferences(one) && holdsReferences(other)) {
            return classes_.keep(
                '[' + descriptorOf(commonClass(classNameOf(one.substr(1)), classNameOf(other.substr(1)))));
        }
        const Class* first = one.starts_with('[') ? nullptr : classes_.find(one);
        const Class* last = other.starts_with('[') ? nullptr : classes_.find(other);
        while (first != nullptr && last != nullptr && !last->isSubtypeOf(*first)) {
            first = first->superclass;
        }
        return first != nullptr && last != nullptr ? first->name() : objectClass;
    }

    bool passesFor(Name given, Name wanted) {
        if (given.empty() || given == wanted || wanted == objectClass) {
            return true;
        }
        if (wanted.starts_with('[')) {
            return holdsReferences(given) && holdsReferences(wanted) &&
                   passesFor(classNameOf(given.substr(1)), classNameOf(wanted.substr(1)));
        }
        const Class& type = classes_.load(wanted);
        return type.isInterface() || classes_.load(given).isSubtypeOf(type);
    }

    // Operands and locals

    void push(Typed value) { state_.stack.push_back(value); }
    void push(Type type) { push({.type = widened(type)}); }

    /// It may be an object that is not constructed yet.
    Typed popAny(Type type) {
        insist(!state_.stack.empty(), "the operand stack is empty");
        const Typed value = state_.stack.back();
        state_.stack.pop_back();
        insist(value.type == widened(type), "an operand is of the wrong type");
        return value;
    }

    Typed pop(Type type, Name className = objectClass) {
        const Typed value = popAny(type);
        insist(value.madeAt == Typed::constructed, "an object is used before its constructor has run");
        if (type == Type::Reference && !passesFor(value.name, className)) {
            mistyped(dotted(value.name) + " is used as " + dotted(className));
        }
        return value;
    }

    void popAs(Name descriptor) { pop(typeOf(descriptor), classNameOf(descriptor)); }

    /// Returns the element's type.
    Typed popArray(std::optional<Type> elements) {
        const Name name = pop(Type::Reference).name;
        if (name.empty()) {
            return {.type = widened(elements.value_or(Type::Int))};
        }
        insist(name.starts_with('['), "what is no array is used as one");
        const Type held = name == "[Z" ? Type::Byte : typeOf(name.substr(1));
        insist(held == elements.value_or(held), "an array's elements are of the wrong type");
        return typedAs(name.substr(1));
    }

    Typed local(const Step& step) {
        insist(std::cmp_less(step.operand, state_.locals.size()) && state_.locals[step.operand].usable &&
                   state_.locals[step.operand].type == step.type,
               "a local is read that may not have been given that type");
        return state_.locals[step.operand];
    }

    void setLocal(std::uint32_t slot, const Typed& value) {
        insist(slot + wordsOf(value.type) <= state_.locals.size(), "there is no such local");
        if (slot > 0 && wordsOf(state_.locals[slot - 1].type) == 2) {
            state_.locals[slot - 1].usable = false;
        }
        state_.locals[slot + wordsOf(value.type) - 1].usable = false;
        state_.locals[slot] = value;
    }

    // Steps

    void perform(const Step& step) {
        switch (step.action) {
        case Action::Push: push(typeOfConstant(step.constant)); break;
        case Action::LoadLocal: push(local(step)); break;
        case Action::StoreLocal: {
            Typed value = popAny(step.type);
            value.store = at_;
            setLocal(step.operand, value);
            break;
        }
        case Action::Increment: local(step); break;
        case Action::StoreElement: pop(step.type); [[fallthrough]];
        case Action::LoadElement: {
            pop(Type::Int);
            if (const Typed element = popArray(step.type); step.action == Action::LoadElement) {
                push(element);
            }
            break;
        }
        case Action::Drop:
        case Action::Duplicate:
        case Action::Swap: shuffle(state_.stack, step); break;
        case Action::Compute: pop(step.shifts() ? Type::Int : step.type); [[fallthrough]];
        case Action::Negate: push(pop(step.type)); break;
        case Action::Convert:
            pop(step.from);
            push(step.type);
            break;
        case Action::Compare:
            pop(step.type);
            pop(step.type);
            push(Type::Int);
            break;
        case Action::If: pop(step.type); [[fallthrough]];
        case Action::IfZero:
        case Action::Switch:
        case Action::MonitorEnter:
        case Action::MonitorExit: pop(step.type); break;
        case Action::Return: leave(step); break;
        case Action::Throw: pop(Type::Reference, throwableClass); break;
        default: performOnClass(step); break;
        }
    }

    void performOnClass(const Step& step) {
        const Constant& named = step.constant;
        switch (step.action) {
        case Action::GetField: pop(Type::Reference, named.owner); [[fallthrough]];
        case Action::GetStatic: push(typedAs(named.descriptor)); break;
        case Action::PutStatic: popAs(named.descriptor); break;
        case Action::PutField: putField(named); break;
        case Action::InvokeVirtual:
        case Action::InvokeSpecial:
        case Action::InvokeStatic:
        case Action::InvokeInterface:
        case Action::InvokeDynamic: invoke(step); break;
        case Action::New:
            // What this step made earlier, and never constructed, must not pass for the new one.
            forEachMadeAt(static_cast<std::int32_t>(at_), [](Typed& value) { value.usable = false; });
            insist(std::ranges::all_of(state_.stack, &Typed::usable), "an object is never constructed");
            push({.type = Type::Reference, .name = named.owner, .madeAt = static_cast<std::int32_t>(at_)});
            break;
        case Action::NewArray:
            insist(step.operand > 0 && std::cmp_less_equal(step.operand, named.owner.find_first_not_of('[')),
                   "an array is made with too many dimensions, or none");
            for (std::int32_t dimension = 0; dimension < step.operand; ++dimension) {
                pop(Type::Int);
            }
            push(referenceTo(named.owner));
            break;
        case Action::ArrayLength:
            popArray(std::nullopt);
            push(Type::Int);
            break;
        case Action::CheckCast:
            pop(Type::Reference);
            push(referenceTo(named.owner));
            break;
        case Action::InstanceOf:
            pop(Type::Reference);
            push(Type::Int);
            break;
        default: break;
        }
    }

    static Typed typeOfConstant(const Constant& constant) {
        switch (constant.kind) {
        case Constant::Kind::Null: return referenceTo({});
        case Constant::Kind::Int: return {.type = Type::Int};
        case Constant::Kind::Long: return {.type = Type::Long};
        case Constant::Kind::Float: return {.type = Type::Float};
        case Constant::Kind::Double: return {.type = Type::Double};
        case Constant::Kind::String: return referenceTo(stringClass);
        case Constant::Kind::Class: return referenceTo("java/lang/Class");
        default: throw Unlinkable{"Stillpoint has no method handles, and no dynamic constants"};
        }
    }

    void leave(const Step& step) {
        insist(step.withValue == signature_.returns(), "what it returns is not what it declares");
        insist(!state_.mustConstruct, "a constructor returns before it has called its superclass's");
        if (step.withValue) {
            insist(step.type == widened(typeOf(signature_.result)),
                   "what it returns is not what it declares");
            popAs(signature_.result);
        }
    }

    void putField(const Constant& field) {
        popAs(field.descriptor);
        // A constructor may set its own class's fields first.
        if (!state_.stack.empty() && state_.stack.back().madeAt == Typed::thisUnconstructed &&
            field.owner == method_.owner->name()) {
            popAny(Type::Reference);
        } else {
            pop(Type::Reference, field.owner);
        }
    }

    void invoke(const Step& step) {
        const Constant& callee = step.constant;
        const Signature signature{callee.descriptor};
        for (const Name parameter : signature.parameters | std::views::reverse) {
            popAs(parameter);
        }
        if (callee.name.starts_with('<')) {
            insist(step.action == Action::InvokeSpecial && callee.name == "<init>",
                   "an initialiser is called as a method");
            construct(popAny(Type::Reference), callee.owner);
        } else if (step.action == Action::InvokeSpecial) {
            insist(method_.owner->isSubtypeOf(classes_.load(callee.owner)),
                   "invokespecial names no supertype");
            pop(Type::Reference, method_.owner->name());
        } else if (step.action == Action::InvokeVirtual || step.action == Action::InvokeInterface) {
            pop(Type::Reference, callee.owner);
        }
        if (signature.returns()) {
            push(typedAs(signature.result));
        }
    }

    void construct(const Typed& object, Name constructorsClass) {
        const bool self = object.madeAt == Typed::thisUnconstructed;
        insist(object.madeAt != Typed::constructed &&
                   (constructorsClass == object.name ||
                    (self && constructorsClass == method_.owner->file.superclass)),
               "a constructor is called on the wrong object");
        state_.mustConstruct = state_.mustConstruct && !self;
        forEachMadeAt(object.madeAt, [](Typed& value) { value.madeAt = Typed::constructed; });
    }

    template <class Change> void forEachMadeAt(std::int32_t madeAt, Change change) {
        for (std::vector<Typed>* values : {&state_.locals, &state_.stack}) {
            for (Typed& value : *values) {
                if (value.madeAt == madeAt) {
                    change(value);
                }
            }
        }
    }

    const MethodEntry& method_;
    const Body& body_;
    ClassTable& classes_;
    Signature signature_;
    MethodTypes types_;
    std::set<std::uint32_t> pending_;
    std::uint32_t at_ = 0;
    TypeState state_;
};

} // namespace

MethodTypes checkTypes(const MethodEntry& method, const Body& body, ClassTable& classes) {
    return TypeChecker{method, body, classes}.run();
}

} // namespace stillpoint::java
