#include "sim/scenario/statement.hpp"

#include "sim/scenario/expression.hpp"
#include "sim/scenario/names.hpp"

namespace stillpoint {
namespace {

class StatementLowering {
public:
    StatementLowering(const Token& statement, MethodBuilder& method, Symbols& symbols)
        : words_{statement}, method_{method}, symbols_{symbols}, expressions_{words_, method, symbols} {}

    void statement() {
        using Self = StatementLowering;
        static constexpr std::array<Choice<void (Self::*)()>, 22> keywords{{
            {"use", &Self::use},
            {"work", &Self::work},
            {"call", &Self::call},
            {"print", &Self::print},
            {"sleep", &Self::sleep},
            {"native", &Self::native},
            {"vm", &Self::vm},
            {"yield", &Self::yield},
            {"await", &Self::await},
            {"signal", &Self::signal},
            {"wait", &Self::wait},
            {"notify", &Self::notify<1>},
            {"notifyAll", &Self::notify<INT32_MAX>},
            {"start", &Self::onThreads<Op::Start>},
            {"join", &Self::onThreads<Op::Join>},
            {"arraycopy", &Self::copy},
            {"fault", &Self::stall<Reason::PageFault>},
            {"descheduled", &Self::stall<Reason::Descheduled>},
            {"gc", &Self::collect},
            {"dump", &Self::dump},
            {"deoptimize", &Self::deoptimize},
            {"exit", &Self::exit},
        }};
        refuseJava();
        if (expressions_.atAssignment()) {
            expressions_.assignment();
        } else {
            (this->*words_.name(R"(a statement, such as "x = new Node" or "work 5")")
                        .among("statement", keywords)
                        .value)();
        }
        words_.expectEnd();
    }

private:
    /// What a Java programmer's fingers type, and a script says otherwise.
    void refuseJava() {
        static constexpr std::array<Choice<std::string_view>, 6> calls{
            {{"System.gc", "gc"},
             {"System.out", "print 'text'"},
             {"System.exit", "exit"},
             {"System.arraycopy", "arraycopy from to"},
             {"Thread.sleep", "sleep N"},
             {"Thread.yield", "yield"}}};
        const std::string start = std::format("{}{}{}", words_.peek(), words_.peek(1), words_.peek(2));
        if (const auto* known = std::ranges::find(calls, start, &Choice<std::string_view>::name);
            known != calls.end() && !symbols_.statics.find(start)) {
            words_.take({}).reject(std::format("a script has no {}; write \"{}\"", start, known->value));
        }
        if (isName(words_.peek()) && isName(words_.peek(1)) && words_.peek(2) == "=") {
            const Token type = words_.take({});
            type.reject(std::format("a script's variables are not declared; leave out \"{}\"", type.text));
        }
        if (const std::string_view method = words_.peek(2);
            words_.peek(1) == "." && words_.peek(3) == "(" &&
            (method == "wait" || method.starts_with("notify") || method == "start" || method == "join")) {
            const Token object = words_.take({});
            object.reject(
                std::format("in a script that is a statement; write \"{} {}\"", method, object.text));
        }
    }

    Ticks ticks() { return words_.take("a number of ticks").integer("the number of ticks", 0, mostTicks); }

    /// For a statement whose time is all spent waiting.
    void emitWait(Op op, std::uint32_t index, std::int64_t value = 0) {
        method_.emit({.op = op, .index = index, .value = value, .cost = 0});
    }

    void use() {
        if (method_.typeOf(words_.peek()) == Type::RawAddress) {
            method_.emit(
                {.op = Op::UseAddress, .a = method_.read(words_.take({}), Type::RawAddress, symbols_)});
        } else if (method_.realm() == Realm::Critical && words_.remaining() == 1 &&
                   words_.accept(method_.pinned().first)) {
            method_.emit({.op = Op::UseAddress, .a = method_.pinned().second});
        } else {
            method_.emit({.op = Op::Use, .a = expressions_.reference()});
        }
    }

    void work() {
        if (const Ticks count = ticks(); count > 0) {
            method_.emit({.op = Op::Work, .value = count});
        }
    }

    void call() {
        if (words_.peek(1) == "." || words_.peek(1) == "[") {
            expressions_.virtualCall();
            return;
        }
        method_.emit({.op = Op::Call, .index = symbols_.methods.resolve(words_.name("a method's name"))});
        if (words_.accept("(")) {
            words_.expect(")");
        }
    }

    void print() {
        if (method_.typeOf(words_.peek()) == Type::Long) {
            method_.emit({.op = Op::Print, .a = method_.read(words_.take({}), Type::Long, symbols_)});
        } else if (method_.typeOf(words_.peek()) == Type::Reference || symbols_.statics.find(words_.peek()) ||
                   words_.peek(1) == ".") {
            method_.emit({.op = Op::Print, .a = expressions_.reference()});
            if (words_.peek() == ".") {
                words_.take({}).reject(
                    R"x(print cannot call a method; assign its result first, as in "x = r.get()")x");
            }
        } else {
            const std::string text =
                isNumeral(words_.peek())
                    ? std::to_string(words_.take({}).integer("a number", INT64_MIN, INT64_MAX))
                    : words_.quotedText().text;
            method_.emit({.op = Op::Print, .index = symbols_.texts.intern(text)});
        }
    }

    // States

    void sleep() { emitWait(Op::Sleep, 0, ticks()); }

    void native() {
        const auto lower = [this] { words_.accept("until") ? await() : emitWait(Op::Work, 0, ticks()); };
        if (method_.realm() == Realm::Critical || method_.realm() == Realm::OffHeap) {
            lower();
        } else {
            method_.within(Realm::Native, lower);
        }
    }

    void vm() {
        method_.within(Realm::Vm, [this] {
            work();
            emitWait(Op::DeleteHandles, 0); // none, but that is what polls on the way out
        });
    }

    void yield() { emitWait(Op::Yield, 0); }

    void copy() {
        const VariableId from = expressions_.reference(0);
        words_.accept(",");
        method_.emit({.op = Op::ArrayCopy, .a = from, .b = expressions_.reference(1)});
    }

    template <Reason Why> void stall() {
        method_.emit({.op = Op::Stall, .index = static_cast<std::uint32_t>(Why), .value = ticks()});
    }

    // Other threads

    std::uint32_t awaited() {
        using Source = SignalInfo::Source;
        if (words_.accept("safepoint")) {
            return symbols_.signal({.source = Source::Safepoint});
        }
        if (words_.remaining() > 1 && (words_.peek() == "phase" || words_.peek() == "scanned")) {
            symbols_.requireTracing(Words{words_}.take({}), "collection to wait for");
        }
        if (words_.remaining() > 1 && words_.accept("phase")) {
            return symbols_.signal(
                {Source::Phase,
                 static_cast<std::uint32_t>(words_.take("a phase").among("phase", phaseNames).value)});
        }
        if (words_.remaining() > 1 && words_.accept("all")) {
            words_.expect("finalized");
            return symbols_.signal({.source = Source::Finalized});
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
    void wait() { method_.emit({.op = Op::Wait, .a = expressions_.reference()}); }
    template <std::int64_t Most> void notify() {
        method_.emit({.op = Op::Notify, .a = expressions_.reference(), .value = Most});
    }

    /// A thread's or a method's name need not be one word.
    Token longName(std::string_view what) {
        if (words_.peek().starts_with('\'') || words_.peek().starts_with('"')) {
            return words_.quotedText();
        }
        Token name = words_.name(what);
        while (words_.peek().starts_with('-')) {
            name.text += words_.take({}).text;
        }
        return name;
    }

    template <Op Kind> void onThreads() {
        const ThreadGroup& group = symbols_.threadGroup(longName("a thread's name"));
        method_.emit({.op = Kind, .index = group.first, .value = group.count});
    }

    // Operations

    void request(Operation operation, std::uint32_t subject = everySubject) {
        emitWait(Op::Request, static_cast<std::uint32_t>(operation), subject);
    }

    void collect() {
        const bool young =
            !words_.atEnd() &&
            words_.take("a kind").among("kind of collection", collectionNames).value == CollectionKind::Young;
        request(young ? Operation::YoungCollection : Operation::FullCollection);
    }

    void dump() {
        if (words_.atEnd()) {
            request(Operation::ThreadDump);
            return;
        }
        const Token name = longName("a thread's name");
        const ThreadGroup& group = symbols_.threadGroup(name);
        if (group.count != 1) {
            name.reject(std::format(
                R"("{0}" is {1} threads; name one, such as "{0}-1", or none to dump every thread)", name.text,
                group.count));
        }
        request(Operation::ThreadDump, group.first);
    }

    void deoptimize() {
        request(Operation::Deoptimize,
                words_.atEnd() ? everySubject : symbols_.methodOrThread(longName("a method's name")));
    }
    void exit() { request(Operation::Exit); }

    Words words_;
    MethodBuilder& method_;
    Symbols& symbols_;
    ExpressionLowering expressions_;
};

} // namespace

void lowerStatement(const Token& statement, MethodBuilder& method, Symbols& symbols) {
    StatementLowering{statement, method, symbols}.statement();
}

VariableId lowerReference(const Token& place, MethodBuilder& method, Symbols& symbols) {
    Words words{place};
    const VariableId variable = ExpressionLowering{words, method, symbols}.reference();
    words.expectEnd();
    return variable;
}

} // namespace stillpoint
