#include "sim/scenario/script.hpp"

#include "core/code/loops.hpp"
#include "sim/scenario/bad_input.hpp"
#include "sim/scenario/statement.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <format>

namespace stillpoint {
namespace {

constexpr std::array<Choice<Type>, 2> indexTypes{{{"int", Type::Int}, {"long", Type::Long}}};

class ScriptLowering {
public:
    ScriptLowering(const std::string& name, Realm realm, Symbols& symbols)
        : method_{name, realm}, symbols_{symbols} {}

    void declareThis() { method_.write({"this"}, Type::Reference); }

    Method lower(const Json& script) && {
        statements(script.array("a script"));
        method_.beginLine("return", script.value);
        const auto finish = [this] { method_.emit({.op = Op::Return}); };
        // Even a thread of the VM's own has a frame, which it must not drop during a collection.
        method_.within(method_.realm() == Realm::OffHeap ? Realm::Suspendible : Realm::Java, finish);
        return std::move(method_).finish();
    }

private:
    void statements(std::span<const Json> items) {
        for (const Json& item : items) {
            if (item.kind == Json::Kind::String) {
                method_.beginLine(boost::trim_copy_if(item.value.text, boost::is_any_of(" \t\r\n;")),
                                  item.value);
                lowerStatement(item.value, method_, symbols_);
            } else if (item.kind == Json::Kind::Object) {
                block(item);
            } else {
                item.reject(
                    R"(expected a statement in double quotes, or a block such as {"repeat": 3, "do": [...]})");
            }
            returnFromJni();
        }
    }

    /// Each call into the VM ends back in native code, so that a pause holds the thread at the next.
    void returnFromJni() {
        if (method_.realm() == Realm::Native && method_.here() > 0 &&
            method_.at(method_.here() - 1).state == ThreadState::InVm) {
            method_.emit({.op = Op::Work});
        }
    }

    void block(const Json& json) {
        using Self = ScriptLowering;
        static constexpr std::array<Choice<void (Self::*)(const Json&, const Json&)>, 7> kinds{{
            {"repeat", &Self::repeat},
            {"retry", &Self::retry},
            {"synchronized", &Self::synchronized},
            {"native", &Self::withHandles<Realm::Native>},
            {"vm", &Self::withHandles<Realm::Vm>},
            {"critical", &Self::critical},
            {"suspendible", &Self::suspendible},
        }};
        std::vector<std::string> keys = namesOf(kinds);
        keys.insert(keys.end(), {"index", "do"});
        json.expectKeys("a block", keys);
        for (const auto& [name, lower] : kinds) {
            if (const Json* head = json.find(name)) {
                json.expectKeys(std::format("a {} block", name),
                                name == "repeat" ? std::vector<std::string>{"repeat", "index", "do"}
                                                 : std::vector<std::string>{std::string{name}, "do"});
                (this->*lower)(json, *head);
                return;
            }
        }
        json.reject(std::format("a block needs one of the keys {}", listOf(namesOf(kinds))));
    }

    /// What is emitted afterwards belongs to the block's own line again.
    void body(const Json& block, std::uint32_t line) {
        method_.indent();
        statements(block.require("do", "a block").array("\"do\""));
        if (const Json* retry = block.find("retry")) {
            method_.beginLine("throw", retry->value);
            method_.emit({.op = Op::Work, .value = 1});
        }
        method_.outdent();
        method_.returnToLine(line);
    }

    // Loops

    [[nodiscard]] std::string nextIndex() {
        const std::size_t depth = method_.indices().size();
        return depth < 3 ? std::string(1, "ijk"[depth]) : std::format("i{}", depth + 1);
    }

    void repeat(const Json& block, const Json& head) {
        const Token& count = head.scalar("\"repeat\"");
        const Json* index = block.find("index");
        const Type type =
            index != nullptr ? index->string("\"index\"").among("index type", indexTypes).value : Type::Int;
        if (sameWord(count.text, "forever")) {
            closeLoop(block, method_.beginLine("while (true)", count), {.op = Op::Jump});
            return;
        }
        const std::int64_t limit =
            type == Type::Int
                ? count.integer(R"("repeat", unless it is "forever" or has "index": "long",)", 0, INT32_MAX)
                : count.integer(R"("repeat", unless it is "forever",)", 0, INT64_MAX);
        const std::uint32_t line = method_.beginLine(
            std::format("for ({0} {1} = 0; {1} < {2}; {1}++)", nameOf(indexTypes, type), nextIndex(), limit),
            count);
        loopWithIndex(block, line, type, {.op = Op::Branch, .value = limit});
    }

    // A loop whose only way back is a throw, to a handler that lies before it.
    void retry(const Json& block, const Json& head) {
        const Token& count = head.scalar("\"retry\"");
        if (sameWord(count.text, "forever")) {
            closeLoop(block, method_.beginLine("catch, and try again", count),
                      {.op = Op::Jump, .throws = true});
            return;
        }
        const std::int64_t limit = count.integer(R"("retry", unless it is "forever",)", 0, INT32_MAX);
        loopWithIndex(block, method_.beginLine(std::format("catch, and try up to {} times", limit), count),
                      Type::Int, {.op = Op::Branch, .value = limit, .throws = true});
    }

    void loopWithIndex(const Json& block, std::uint32_t line, Type type, Instruction backEdge) {
        backEdge.a = method_.hidden({nextIndex(), type}, 0);
        const bool runs = backEdge.value > 0;
        const std::uint32_t start = method_.here();
        method_.emit(
            {.op = runs ? Op::Constant : Op::Jump, .result = runs ? backEdge.a : noVariable, .cost = 0});
        const std::set<std::string> before = method_.assigned();
        method_.indices().push_back(backEdge.a);
        closeLoop(block, line, backEdge);
        method_.indices().pop_back();
        if (!runs) {
            method_.at(start).index = method_.here();
            method_.assigned() = before;
        }
    }

    void closeLoop(const Json& block, std::uint32_t line, Instruction backEdge) {
        backEdge.index = method_.here();
        backEdge.cost = 0;
        body(block, line);
        if (backEdge.a != noVariable) {
            method_.emit({.op = Op::Add, .result = backEdge.a, .a = backEdge.a, .value = 1, .cost = 0});
        }
        method_.emit(backEdge);
        // Loop control is free, unless the loop would otherwise go round without time passing.
        const Loop loop{backEdge.index, method_.here() - 1};
        method_.at(loop.backEdge).cost = alwaysRuns(method_.method(), loop, &Instruction::takesTime) ? 0 : 1;
    }

    // Blocks that hold something

    /// As javac does, keeps the object in a variable of its own: the block may change the script's.
    VariableId hold(const Token& object, const std::string& name) {
        const VariableId held = method_.hidden({.name = name, .temporary = true}, method_.depth());
        method_.emit(
            {.op = Op::Move, .result = held, .a = lowerReference(object, method_, symbols_), .cost = 0});
        return held;
    }

    void synchronized(const Json& block, const Json& head) {
        const Token& object = head.string("\"synchronized\"");
        const std::uint32_t line = method_.beginLine(std::format("synchronized ({})", object.text), object);
        const VariableId lock = hold(object, "(locked)");
        method_.emit({.op = Op::MonitorEnter, .a = lock});
        body(block, line);
        method_.emit({.op = Op::MonitorExit, .a = lock});
    }

    template <Realm Kind> void withHandles(const Json& block, const Json& head) {
        const std::string key = Kind == Realm::Native ? "native" : "vm";
        std::vector<std::string> names;
        for (const Json& handle : block.arrayAt(key)) {
            names.push_back(boost::trim_copy(handle.string("a handle").text, std::locale::classic()));
        }
        const std::uint32_t line =
            method_.beginLine(std::format("{} ({})", key, joined(names, ", ")), head.value);
        for (std::size_t index = 0; index < names.size(); ++index) {
            method_.emit({.op = Op::NewHandle,
                          .a = lowerReference(head.items[index].value, method_, symbols_),
                          .cost = 0});
            method_.handles().push_back(names[index]);
        }
        method_.within(Kind, [&] {
            body(block, line);
            method_.emit({.op = Op::DeleteHandles,
                          .index = Kind == Realm::Native ? 1U : 0U,
                          .value = std::ssize(names),
                          .cost = 0});
        });
        method_.handles().resize(method_.handles().size() - names.size());
    }

    void critical(const Json& block, const Json& head) {
        const Token& object = head.string("\"critical\"");
        const std::uint32_t line = method_.beginLine(std::format("critical ({})", object.text), object);
        method_.within(Realm::Vm, [&] {
            const VariableId array = hold(object, "(pinned)");
            const VariableId address = method_.hidden({"(address)", Type::RawAddress, true}, 0);
            method_.emit({.op = Op::EnterCritical, .cost = 0});
            method_.emit({.op = Op::AddressOf, .result = address, .a = array, .cost = 0});
            method_.pinned() = {boost::trim_copy(object.text, std::locale::classic()), address};
            method_.within(Realm::Critical, [&] { body(block, line); });
            method_.emit({.op = Op::ExitCritical, .a = array, .cost = 0});
        });
    }

    void suspendible(const Json& block, const Json& head) {
        if (!head.scalar("\"suspendible\"").boolean("\"suspendible\"")) {
            head.reject(R"("suspendible" must be true; without the block, a thread is not)");
        }
        const std::uint32_t line = method_.beginLine("suspendible", head.value);
        method_.within(Realm::Suspendible, [&] { body(block, line); });
    }

    MethodBuilder method_;
    Symbols& symbols_;
};

} // namespace

Method lowerScript(const std::string& name, const Json& script, Realm realm, Symbols& symbols) {
    return ScriptLowering{name, realm, symbols}.lower(script);
}

Method lowerMethodOfClass(const std::string& name, const Json& script, Symbols& symbols) {
    ScriptLowering lowering{name, Realm::Java, symbols};
    lowering.declareThis();
    Method method = std::move(lowering).lower(script);
    method.parameters = 1;
    return method;
}

} // namespace stillpoint
