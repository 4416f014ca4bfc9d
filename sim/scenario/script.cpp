#include "sim/scenario/script.hpp"

#include "sim/scenario/statement.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

namespace stillpoint {
namespace {

constexpr std::array<Choice<Type>, 2> indexTypes{{{"int", Type::Int}, {"long", Type::Long}}};

class ScriptLowering {
public:
    ScriptLowering(const std::string& name, Symbols& symbols) : method_{name}, symbols_{symbols} {}

    Method lower(const Json& script) && {
        statements(script.array("a script"));
        method_.beginLine("return", script.value);
        method_.emit({.op = Op::Return});
        return std::move(method_).finish();
    }

private:
    void statements(std::span<const Json> items) {
        for (const Json& item : items) {
            if (item.kind == Json::Kind::String) {
                statement(item.value);
            } else if (item.kind != Json::Kind::Object) {
                item.reject(
                    R"(expected a statement in double quotes, or a block such as {"repeat": 3, "do": [...]})");
            } else if (item.find("synchronized") != nullptr) {
                synchronized(item);
            } else if (item.find("native") != nullptr) {
                native(item);
            } else {
                loop(item);
            }
        }
    }

    void statement(const Token& text) {
        method_.beginLine(boost::trim_copy_if(text.text, boost::is_any_of(" \t\r\n;")), text);
        const std::uint32_t start = method_.here();
        lowerStatement(text, method_, symbols_);
        for (std::uint32_t pc = start; pc < method_.here(); ++pc) {
            Instruction& instruction = method_.at(pc);
            takesTime_ = takesTime_ || instruction.cost > 0 || instruction.value > 0;
            if (inNative_ && instruction.op == Op::Work) {
                instruction.op = Op::Native;
                instruction.cost = 0;
            }
        }
    }

    void body(const Json& block) {
        method_.indent();
        statements(block.require("do", "a block").array("\"do\""));
        method_.outdent();
    }

    void loop(const Json& block) {
        block.expectKeys("a block", {"repeat", "index", "do", "synchronized", "native"});
        const Token& count = block.require("repeat", "a loop").scalar("\"repeat\"");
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
        const std::string name = loops_ < 3 ? std::string(1, "ijk"[loops_]) : fmt::format("i{}", loops_ + 1);
        const VariableId variable = method_.hidden({name, type}, 0);
        const std::uint32_t line = method_.beginLine(
            fmt::format("for ({0} {1} = 0; {1} < {2}; {1}++)", nameOf(indexTypes, type), name, limit), count);
        method_.emit({.op = limit > 0 ? Op::Constant : Op::Jump,
                      .result = limit > 0 ? variable : noVariable,
                      .cost = 0});

        const std::uint32_t start = method_.here() - 1;
        const auto before = std::make_pair(method_.assigned(), takesTime_);
        ++loops_;
        closeLoop(block, line, {.op = Op::BranchIfLess, .a = variable, .value = limit});
        --loops_;
        if (limit == 0) {
            method_.at(start).index = method_.here();
            std::tie(method_.assigned(), takesTime_) = before;
        }
    }

    void closeLoop(const Json& block, std::uint32_t line, Instruction backEdge) {
        backEdge.index = method_.here();
        takesTime_ = false;
        body(block);
        method_.returnToLine(line);
        if (backEdge.a != noVariable) {
            method_.emit({.op = Op::Increment, .result = backEdge.a, .a = backEdge.a, .value = 1, .cost = 0});
        }
        // Loop control is free, unless the loop would otherwise go round without time passing.
        backEdge.cost = takesTime_ ? 0 : 1;
        takesTime_ = true;
        method_.emit(backEdge);
    }

    void synchronized(const Json& block) {
        block.expectKeys("a synchronized block", {"synchronized", "do"});
        const Token& object = block.find("synchronized")->string("\"synchronized\"");
        const std::uint32_t line = method_.beginLine(fmt::format("synchronized ({})", object.text), object);
        // As javac does, keep the object in a variable of its own: the block may change the script's.
        const VariableId lock = method_.hidden({.name = "(locked)", .temporary = true}, method_.depth());
        method_.emit(
            {.op = Op::Move, .result = lock, .a = lowerReference(object, method_, symbols_), .cost = 0});
        method_.emit({.op = Op::MonitorEnter, .a = lock});
        body(block);
        method_.returnToLine(line);
        method_.emit({.op = Op::MonitorExit, .a = lock});
        takesTime_ = true;
    }

    // Inside, `work` is time in native code. Any other statement is a call back into the VM, as a
    // JNI function is, and so waits for a pause to end.
    void native(const Json& block) {
        block.expectKeys("a native block", {"native", "do"});
        std::vector<std::string> names;
        for (const Json& handle : block.arrayAt("native")) {
            names.push_back(handle.string("a handle").text);
        }
        const std::uint32_t line =
            method_.beginLine(fmt::format("native ({})", fmt::join(names, ", ")), block.value);
        for (const Json& handle : block.arrayAt("native")) {
            method_.emit(
                {.op = Op::NewHandle, .a = lowerReference(handle.value, method_, symbols_), .cost = 0});
        }
        const bool wasInNative = std::exchange(inNative_, true);
        body(block);
        inNative_ = wasInNative;
        method_.returnToLine(line);
        method_.emit({.op = Op::DeleteHandles, .value = std::ssize(names), .cost = 0});
    }

    MethodBuilder method_;
    Symbols& symbols_;
    std::size_t loops_ = 0;
    bool inNative_ = false;
    bool takesTime_ = false; ///< whether the innermost loop's body does, so far
};

} // namespace

Method lowerScript(const std::string& name, const Json& script, Symbols& symbols) {
    return ScriptLowering{name, symbols}.lower(script);
}

} // namespace stillpoint
