#include "sim/scenario/expression.hpp"

#include <ranges>

namespace stillpoint {
namespace {

constexpr std::array<Choice<Op>, 3> operators{{{"+", Op::Add}, {"-", Op::Subtract}, {"*", Op::Multiply}}};

bool isOperator(std::string_view text) {
    return std::ranges::contains(operators, text, &Choice<Op>::name);
}

Op operatorOf(const Token& token) {
    if (!isOperator(token.text)) {
        token.reject(std::format("expected +, - or *, not \"{}\"", token.text));
    }
    return token.among("operator", operators).value;
}

std::int64_t numeral(const Token& token) {
    return token.integer("a number", INT64_MIN, INT64_MAX);
}

} // namespace

bool ExpressionLowering::atAssignment() const {
    const std::string_view next = words_.peek(1);
    return next == "=" || next == "." || next == "[" ||
           (isOperator(next) && (words_.peek(2) == "=" || words_.peek(2) == next));
}

void ExpressionLowering::assignment() {
    if (isOperator(words_.peek(1))) {
        const Token name = words_.name("a variable");
        const Token sign = words_.take({});
        const Op op = operatorOf(sign);
        const bool increment = op != Op::Multiply && words_.accept(sign.text);
        if (!increment) {
            words_.expect("=");
        }
        finishSum(name, op, method_.read(name, Type::Long, symbols_),
                  increment ? Token{"1"} : words_.take("a number"));
        return;
    }
    const Place destination = place(0);
    if (words_.peek() == ".") {
        callOn(load(destination, temporary(0)));
        return;
    }
    words_.expect("=");
    const bool hash = endsWithCall("hashCode");
    const bool number = isNumeral(words_.peek()) || method_.typeOf(words_.peek()) == Type::Long;
    const bool address = words_.peek() == "address" && isName(words_.peek(1));
    if (!number && !address && !hash) {
        assignReference(destination);
    } else if (!destination.local) {
        words_.take({}).reject(
            "only a local can hold a number or a raw address; fields and statics hold references");
    } else if (hash) {
        const VariableId object = reference();
        methodName();
        method_.emit({.op = Op::Hash, .result = method_.write(*destination.local, Type::Long), .a = object});
    } else if (number) {
        assignSum(*destination.local);
    } else {
        words_.expect("address");
        const VariableId object = reference();
        method_.emit({.op = Op::AddressOf,
                      .result = method_.write(*destination.local, Type::RawAddress),
                      .a = object});
    }
}

bool ExpressionLowering::endsWithCall(std::string_view method) const {
    const std::size_t left = words_.remaining();
    return left > 4 && words_.peek(left - 4) == "." && words_.peek(left - 3) == method &&
           words_.peek(left - 2) == "(";
}

Token ExpressionLowering::methodName() {
    words_.expect(".");
    Token name = words_.name("a method's name");
    words_.expect("(");
    words_.expect(")");
    return name;
}

void ExpressionLowering::callOn(VariableId object) {
    const Token name = methodName();
    const bool own = symbols_.selectors.find(name.text).has_value();
    if (!own && name.text == "clear") {
        method_.emit({.op = Op::SetReferent, .a = object});
    } else if (!own && name.text == "hashCode") {
        method_.emit({.op = Op::Hash, .result = method_.hidden({"tmp", Type::Long, true}, 0), .a = object});
    } else if (!own && (name.text == "get" || name.text == "poll")) {
        name.reject(std::format("the result would be lost; write \"x = r.{}()\"", name.text));
    } else {
        method_.emit({.op = Op::Call, .a = object, .index = symbols_.selector(name), .arguments = {object}});
    }
}

void ExpressionLowering::virtualCall() {
    const VariableId object = reference();
    if (words_.atEnd()) {
        words_.expected("\"()\" after the method's name");
    }
    callOn(object);
}

void ExpressionLowering::assignSum(const Token& name) {
    const Token left = words_.take("a number");
    const bool alone = words_.atEnd();
    const auto target = [&] {
        return alone ? method_.write(name, Type::Long) : method_.hidden({"tmp", Type::Long, true}, 0);
    };
    const VariableId first =
        isNumeral(left.text)
            ? produce({.op = Op::Constant, .value = numeral(left), .cost = alone ? 1U : 0U}, target)
            : method_.read(left, Type::Long, symbols_);
    if (alone) {
        if (!isNumeral(left.text)) {
            produce({.op = Op::Move, .a = first}, target);
        }
    } else if (const Token next = words_.take({}); next.text.size() > 1 && next.text.front() == '-') {
        finishSum(name, Op::Subtract, first,
                  {next.text.substr(1), next.origin.after("-")}); // "a-1" is two words
    } else {
        finishSum(name, operatorOf(next), first, words_.take("a number"));
    }
}

void ExpressionLowering::finishSum(const Token& name, Op op, VariableId left, const Token& right) {
    Instruction instruction{.op = op, .a = left};
    if (isNumeral(right.text)) {
        instruction.value = numeral(right);
    } else {
        instruction.b = method_.read(right, Type::Long, symbols_);
    }
    if (isOperator(words_.peek())) {
        words_.take({}).reject("a statement may have one operator; split it in two");
    }
    produce(instruction, [&] { return method_.write(name, Type::Long); });
}

void ExpressionLowering::assignReference(Place destination) {
    const std::optional<Token>& local = destination.local;
    if (!local) {
        (destination.store.op == Op::PutStatic ? destination.store.a : destination.store.b) =
            value(temporary(1));
        method_.emit(destination.store);
        return;
    }
    const std::uint32_t before = method_.here();
    const Target target = [&] { return method_.write(*local, Type::Reference); };
    const VariableId source = value(target);
    if (method_.here() == before) {
        produce({.op = Op::Move, .a = source}, target);
    }
    if (destination.store.op == Op::PutHandle) {
        destination.store.a = target();
        method_.emit(destination.store);
    }
}

ExpressionLowering::Target ExpressionLowering::temporary(std::uint32_t number) {
    return [this, number] { return method_.hidden({.name = "tmp", .temporary = true}, number); };
}

ExpressionLowering::Place ExpressionLowering::named(const Token& name) {
    if (name.text == "null" || name.text == "new") {
        name.reject(std::format("expected a variable, not \"{}\"", name.text));
    }
    if (const std::optional<std::uint32_t> index = symbols_.statics.find(name.text)) {
        const RootKind kind = symbols_.program.statics[*index].kind;
        if (kind != RootKind::Static && kind != RootKind::LoadedStatic && method_.realm() == Realm::Java) {
            if (kind != RootKind::GlobalHandle && kind != RootKind::WeakHandle) {
                name.reject(std::format(
                    R"("{}" is the VM's own, and Java code cannot see it; use it inside {{"vm": [], "do": [...]}})",
                    name.text));
            }
            name.reject(std::format(
                R"("{}" is a JNI handle, which Java code cannot see; use it inside {{"native": [], "do": [...]}})",
                name.text));
        }
        return {{.op = Op::GetStatic, .index = *index}, {.op = Op::PutStatic, .index = *index}};
    }
    const auto innermostFirst = method_.handles() | std::views::reverse;
    if (const auto handle = std::ranges::find(innermostFirst, name.text); handle != innermostFirst.end()) {
        const std::int64_t fromLast = handle - innermostFirst.begin();
        return {{.op = Op::GetHandle, .value = fromLast, .cost = 0},
                {.op = Op::PutHandle, .value = fromLast, .cost = 0},
                name};
    }
    return {.local = name};
}

ExpressionLowering::Place ExpressionLowering::place(std::uint32_t scratch) {
    Token name = words_.name("a variable");
    if (words_.peek() == "." && symbols_.statics.find(std::format("{}.{}", name.text, words_.peek(1)))) {
        words_.expect(".");
        name.text += "." + words_.name("a field").text;
    }
    Place place = named(name);
    while ((words_.peek() == "." && words_.peek(2) != "(") || words_.peek() == "[") {
        Instruction access{.op = Op::GetField, .a = load(place, temporary(scratch))};
        if (const std::optional<Token> index = words_.subscript()) {
            access.op = Op::GetElement;
            access.value = index->integer("an index", 0, Symbols::largestObject / sizeof(Ref));
        } else {
            words_.expect(".");
            access.index = symbols_.fields.resolve(words_.name("a field"));
        }
        place = {access, access};
        place.store.op = access.op == Op::GetField ? Op::PutField : Op::PutElement;
    }
    return place;
}

// A local is used where it is. Anything else is loaded into the target.
VariableId ExpressionLowering::load(const Place& place, const Target& target) {
    return place.local && place.load.op != Op::GetHandle
               ? method_.read(*place.local, Type::Reference, symbols_)
               : produce(place.load, target);
}

VariableId ExpressionLowering::produce(Instruction instruction, const Target& target) {
    instruction.result = target();
    method_.emit(instruction);
    return instruction.result;
}

VariableId ExpressionLowering::value(const Target& target) {
    if (words_.accept("null")) {
        return produce({.op = Op::Constant}, target);
    }
    if (words_.accept("new")) {
        return newObject(target);
    }
    const Place source = place(1);
    if (words_.peek() != ".") {
        return load(source, target);
    }
    const VariableId object = load(source, temporary(1));
    const Token method = methodName();
    if (method.text != "get" && method.text != "poll") {
        method.reject("only get(), poll() and hashCode() have a result");
    }
    return produce({.op = method.text == "get" ? Op::GetReferent : Op::PollQueue, .a = object}, target);
}

VariableId ExpressionLowering::newObject(const Target& target) {
    const Token type = words_.name("a class");
    const Allocation allocation = symbols_.allocation(type, words_.subscript());
    const bool isReference = symbols_.program.classes[allocation.classId].isReference();
    std::vector<Instruction> setters;
    if (isReference) {
        if (words_.peek() != "(" || words_.peek(1) == ")") {
            type.reject(std::format("a reference object needs its referent, and may have a queue: new {0}(x) "
                                    "or new {0}(x, queue)",
                                    type.text));
        }
        words_.expect("(");
        for (const Op op : {Op::SetReferent, Op::SetQueue}) {
            if ((op == Op::SetReferent || words_.accept(",")) && !words_.accept("null")) {
                setters.push_back({.op = op, .b = reference(op == Op::SetReferent ? 2 : 3), .cost = 0});
            }
        }
        words_.expect(")");
    } else if (words_.accept("(")) {
        words_.expect(")");
    }
    const std::uint32_t name =
        words_.accept("as") ? symbols_.objectName(words_.name("the object's name").text) : noName;
    // The target may be one of the arguments.
    const VariableId object =
        produce({.op = Op::New, .index = allocation.classId, .value = allocation.length, .name = name},
                isReference ? temporary(4) : target);
    for (Instruction& setter : setters) {
        setter.a = object;
        method_.emit(setter);
    }
    return isReference ? produce({.op = Op::Move, .a = object, .cost = 0}, target) : object;
}

} // namespace stillpoint
