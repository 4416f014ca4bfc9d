#include "sim/scenario/statement.hpp"

#include "sim/scenario/names.hpp"

namespace stillpoint {
namespace {

/// Somewhere to load from or store to.
struct Place {
    Instruction load;  ///< lacking its result
    Instruction store; ///< lacking the value
    std::optional<Token> local;
};

class StatementLowering {
public:
    StatementLowering(const Token& statement, MethodBuilder& method, Symbols& symbols)
        : words_{statement}, method_{method}, symbols_{symbols} {}

    void statement() {
        using Lower = void (StatementLowering::*)();
        static constexpr std::array<Choice<Lower>, 9> keywords{{
            {"use", &StatementLowering::use},
            {"work", &StatementLowering::work},
            {"sleep", &StatementLowering::sleep},
            {"native", &StatementLowering::native},
            {"gc", &StatementLowering::collect},
            {"await", &StatementLowering::await},
            {"signal", &StatementLowering::signal},
            {"call", &StatementLowering::call},
            {"print", &StatementLowering::print},
        }};
        refuseJava();
        if (const std::string_view second = words_.peek(1); second == "=" || second == "." || second == "[") {
            assignment();
        } else {
            (this->*words_.name(R"(a statement, such as "x = new Node" or "work 5")")
                        .among("statement", keywords)
                        .value)();
        }
        words_.expectEnd();
    }

    VariableId wholeReference() {
        const VariableId variable = load(place(0), temporary(0));
        words_.expectEnd();
        return variable;
    }

private:
    using Target = std::function<VariableId()>;

    /// What a Java programmer's fingers type, and a script says otherwise.
    void refuseJava() {
        static constexpr std::array<Choice<std::string_view>, 3> calls{
            {{"System.gc", "gc"}, {"System.out", "print 'text'"}, {"Thread.sleep", "sleep N"}}};
        const std::string start = fmt::format("{}{}{}", words_.peek(), words_.peek(1), words_.peek(2));
        if (const auto* known = std::ranges::find(calls, start, &Choice<std::string_view>::name);
            known != calls.end() && !symbols_.statics.find(start)) {
            words_.take({}).reject(fmt::format("a script has no {}; write \"{}\"", start, known->value));
        }
        if (isName(words_.peek()) && isName(words_.peek(1)) && words_.peek(2) == "=") {
            const Token type = words_.take({});
            type.reject(fmt::format("a script's variables are not declared; leave out \"{}\"", type.text));
        }
    }

    Target temporary(std::uint32_t number) {
        return [this, number] { return method_.hidden({.name = "tmp", .temporary = true}, number); };
    }

    Place place(std::uint32_t scratch) {
        Token name = words_.name("a variable");
        if (words_.peek() == "." && symbols_.statics.find(fmt::format("{}.{}", name.text, words_.peek(1)))) {
            words_.expect(".");
            name.text += "." + words_.name("a field").text;
        }
        if (name.text == "null" || name.text == "new") {
            name.reject(fmt::format("expected a variable, not \"{}\"", name.text));
        }
        Place place{.local = name};
        if (const std::optional<std::uint32_t> index = symbols_.statics.find(name.text)) {
            place = {{.op = Op::GetStatic, .index = *index}, {.op = Op::PutStatic, .index = *index}};
        }
        while (words_.peek() == "." || words_.peek() == "[") {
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

    /// A local is used where it is. Anything else is loaded into the target.
    VariableId load(const Place& place, const Target& target) {
        return place.local ? method_.read(*place.local, symbols_) : produce(place.load, target);
    }

    VariableId produce(Instruction instruction, const Target& target) {
        instruction.result = target();
        method_.emit(instruction);
        return instruction.result;
    }

    VariableId value(const Target& target) {
        if (words_.accept("null")) {
            return produce({.op = Op::Constant}, target);
        }
        if (!words_.accept("new")) {
            return load(place(1), target);
        }
        const Token type = words_.name("a class");
        const Allocation allocation = symbols_.allocation(type, words_.subscript());
        if (words_.accept("(")) {
            words_.expect(")");
        }
        const std::uint32_t name =
            words_.accept("as") ? symbols_.objectName(words_.name("the object's name").text) : noName;
        return produce({.op = Op::New, .index = allocation.classId, .value = allocation.length, .name = name},
                       target);
    }

    void assignment() {
        Place destination = place(0);
        words_.expect("=");
        if (const std::optional<Token>& local = destination.local) {
            const std::uint32_t before = method_.here();
            const Target target = [&] { return method_.write(*local); };
            const VariableId source = value(target);
            if (method_.here() == before) {
                produce({.op = Op::Move, .a = source}, target);
            }
            return;
        }
        (destination.store.op == Op::PutStatic ? destination.store.a : destination.store.b) =
            value(temporary(1));
        method_.emit(destination.store);
    }

    Ticks ticks() { return words_.take("a number of ticks").integer("the number of ticks", 0, mostTicks); }

    /// For a statement whose time is all spent waiting.
    void emitWait(Op op, std::uint32_t index, Ticks value = 0) {
        method_.emit({.op = op, .index = index, .value = value, .cost = 0});
    }

    void use() { method_.emit({.op = Op::Use, .a = load(place(0), temporary(0))}); }

    void work() {
        if (const Ticks count = ticks(); count > 0) {
            method_.emit({.op = Op::Work, .value = count});
        }
    }

    void sleep() { emitWait(Op::Sleep, 0, ticks()); }

    void native() {
        if (words_.accept("until")) {
            emitWait(Op::NativeUntil, awaited());
        } else {
            emitWait(Op::Native, 0, ticks());
        }
    }

    void collect() {
        const CollectionKind kind =
            words_.atEnd() ? CollectionKind::Full
                           : words_.take("a kind").among("kind of collection", collectionNames).value;
        emitWait(Op::Collect, static_cast<std::uint32_t>(kind));
    }

    std::uint32_t awaited() {
        using Source = SignalInfo::Source;
        if (words_.accept("safepoint")) {
            return symbols_.signal({.source = Source::Safepoint});
        }
        if (words_.remaining() > 1 && words_.accept("phase")) {
            return symbols_.signal(
                {Source::Phase,
                 static_cast<std::uint32_t>(words_.take("a phase").among("phase", phaseNames).value)});
        }
        if (words_.remaining() > 1 && words_.accept("scanned")) {
            return symbols_.awaitedSignal(Source::Scanned, words_.name("an object's name"));
        }
        return symbols_.awaitedSignal(Source::Script, words_.name("a signal's name"));
    }

    void await() { emitWait(Op::Await, awaited()); }
    void signal() {
        method_.emit({.op = Op::Signal, .index = symbols_.raisedSignal(words_.name("a signal's name"))});
    }

    void call() {
        method_.emit({.op = Op::Call, .index = symbols_.methods.resolve(words_.name("a method's name"))});
        if (words_.accept("(")) {
            words_.expect(")");
        }
    }

    void print() {
        method_.emit({.op = Op::Print, .index = symbols_.texts.intern(words_.quotedText().text)});
    }

    Words words_;
    MethodBuilder& method_;
    Symbols& symbols_;
};

} // namespace

void lowerStatement(const Token& statement, MethodBuilder& method, Symbols& symbols) {
    StatementLowering{statement, method, symbols}.statement();
}

VariableId lowerReference(const Token& place, MethodBuilder& method, Symbols& symbols) {
    return StatementLowering{place, method, symbols}.wholeReference();
}

} // namespace stillpoint
