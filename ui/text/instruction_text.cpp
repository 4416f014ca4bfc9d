#include "ui/text/instruction_text.hpp"

#include "core/code/natives.hpp"
#include "core/exec/arithmetic.hpp"
#include "sim/scenario/names.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {
namespace {

std::string_view testOf(const Instruction& branch) {
    static constexpr std::array tests{"{1} < {2}",          "{1} >= {2}",    "{1} == {2}",
                                      "{1} != {2}",         "{1} > {2}",     "{1} <= {2}",
                                      "{2} is outside {1}", "{1} is no {3}", "{1} cannot hold {2}"};
    return tests[static_cast<std::size_t>(branch.condition)];
}

std::string placeOf(const Instruction& access) {
    return access.b != noVariable ? "{1}[{2}]" : "{1}.{4}";
}

/// In a form: {0} is the result, {1} and {2} the operands, {3} the value, {4} what the index names, and {5}
/// the arguments or what is stored.
std::string formOf(const Instruction& instruction) {
    const std::string assigns = instruction.result != noVariable ? "{0} = " : "";
    switch (instruction.op) {
    case Op::Divide: return "{0} = {1} / {2}";
    case Op::Remainder: return "{0} = {1} % {2}";
    case Op::And: return "{0} = {1} & {2}";
    case Op::Or: return "{0} = {1} | {2}";
    case Op::Xor: return "{0} = {1} ^ {2}";
    case Op::ShiftLeft: return "{0} = {1} << {2}";
    case Op::ShiftRight: return "{0} = {1} >> {2}";
    case Op::ShiftRightUnsigned: return "{0} = {1} >>> {2}";
    case Op::Convert: return "{0} = convert {1}";
    case Op::Compare: return "{0} = compare {1}, {2}";
    case Op::Math: return "{0} = math {1}, {2}";
    case Op::Load: return "{0} = " + placeOf(instruction);
    case Op::Store: return placeOf(instruction) + " = {5}";
    case Op::Fence: return "fence";
    case Op::Intrinsic:
    case Op::CallVm: return assigns + "Vm.{4}({5})";
    case Op::Throw: return "throw {1}";
    case Op::Constant: return "{0} = {3}";
    case Op::Move: return "{0} = {1}";
    case Op::Add: return "{0} = {1} + {2}";
    case Op::Subtract: return "{0} = {1} - {2}";
    case Op::Multiply: return "{0} = {1} * {2}";
    case Op::Jump: return instruction.throws ? "throw to {4}" : "goto {4}";
    case Op::Branch:
        return "if " + std::string{testOf(instruction)} +
               (instruction.throws ? " throw to {4}" : " goto {4}");
    case Op::Work: return "work {3}";
    case Op::Call:
        return assigns + (instruction.callsVirtually() ? "call {1}.{4}" : "call {4}") +
               (instruction.arguments.size() > (instruction.callsVirtually() ? 1U : 0U) ? "({5})" : "");
    case Op::Hash: return "{0} = hash {1}";
    case Op::GetReferent: return "{0} = referent {1}";
    case Op::SetReferent: return instruction.b != noVariable ? "referent {1} = {2}" : "referent {1} = null";
    case Op::SetQueue: return "queue {1} = {2}";
    case Op::PollQueue: return "{0} = poll {1}";
    case Op::TakeFinalizable: return "{0} = take";
    case Op::AdvanceCycle: return "cycle step {4}";
    case Op::Return: return instruction.a != noVariable ? "return {1}" : "return";
    case Op::Poll: return "safepoint";
    case Op::Count: return "count to {3}";
    case Op::New: return "{0} = new {4}";
    case Op::Use: return "use {1}";
    case Op::GetField: return "{0} = {1}.{4}";
    case Op::PutField: return "{1}.{4} = {2}";
    case Op::GetElement: return "{0} = {1}[{3}]";
    case Op::PutElement: return "{1}[{3}] = {2}";
    case Op::LoadStatic:
    case Op::GetStatic: return "{0} = {4}";
    case Op::StoreStatic:
    case Op::PutStatic: return "{4} = {1}";
    case Op::GetHandle: return "{0} = handle";
    case Op::PutHandle: return "handle = {1}";
    case Op::AddressOf: return "{0} = address {1}";
    case Op::UseAddress: return "use *{1}";
    case Op::ArrayCopy: return "arraycopy {1} {2}";
    case Op::Stall: return "stall {3}";
    case Op::Signal: return "signal";
    case Op::Notify: return "notify {1}";
    case Op::NewHandle: return "new handle {1}";
    case Op::MonitorEnter: return "monitorenter {1}";
    case Op::MonitorExit: return "monitorexit {1}";
    case Op::Sleep: return "sleep {3}";
    case Op::Await: return "await";
    case Op::Wait: return "wait {1}";
    case Op::Start: return "start";
    case Op::Join: return "join";
    case Op::Yield: return "yield";
    case Op::Request: return "request {4}";
    case Op::Print: return "print {1}";
    case Op::DeleteHandles: return "leave, with {3} handles";
    case Op::EnterCritical: return "enter critical";
    case Op::ExitCritical: break;
    }
    return "exit critical";
}

std::string indexed(const Instruction& instruction, const std::string& length, const RunTables& tables) {
    const Program& program = *tables.program;
    switch (instruction.op) {
    case Op::Call:
        return instruction.callsVirtually()
                   ? program.selectors[tables.code.dispatchOf(instruction).selector].name
                   : program.methods[tables.code.families()[instruction.index].method].name;
    case Op::New: {
        const ClassInfo& info = program.classes[instruction.index];
        if (instruction.b != noVariable) {
            return "object";
        }
        return info.isArray() ? std::format("{}[{}]", info.name, length) : info.name;
    }
    case Op::Load:
    case Op::Store:
        if (instruction.name != noName) {
            return program.texts[instruction.name];
        }
        return instruction.index == classOffset ? "class" : "length";
    case Op::LoadStatic:
    case Op::StoreStatic: return program.javaTables().numbers[instruction.index];
    case Op::Intrinsic:
    case Op::CallVm: return std::string{nativeNames[instruction.index]};
    case Op::GetField:
    case Op::PutField: return program.fields[instruction.index].name;
    case Op::GetStatic:
    case Op::PutStatic: return program.statics[instruction.index].name;
    case Op::Request: return std::string{nameOf(operationNames, static_cast<Operation>(instruction.index))};
    default: return std::to_string(instruction.index);
    }
}

} // namespace

QString numberText(std::int64_t bits, Type type) {
    switch (type) {
    case Type::Int: return QString::number(numberIn<std::int32_t>(bits));
    case Type::Float: return QString::number(numberIn<float>(bits));
    case Type::Double: return QString::number(numberIn<double>(bits));
    case Type::Reference: return "null";
    default: return QString::number(bits);
    }
}

QString instructionText(const Instruction& instruction, const CompiledMethod& code, const RunTables& tables) {
    const std::vector<Variable>& variables = code.method().variables;
    const auto name = [&](VariableId id, const std::string& otherwise = {}) {
        return id != noVariable ? variables[id].name : otherwise;
    };
    const bool testsClass = instruction.op == Op::Branch && instruction.condition == Condition::NotInstance;
    const bool null = instruction.op == Op::Constant && variables[instruction.result].type == Type::Reference;
    const std::string value =
        testsClass ? tables.program->classes[instruction.value].displayName()
                   : numberText(instruction.value, null ? Type::Reference : instruction.type).toStdString();
    std::string others = name(instruction.c);
    for (const VariableId argument :
         instruction.arguments | std::views::drop(instruction.callsVirtually() ? 1 : 0)) {
        others += (others.empty() ? "" : ", ") + name(argument);
    }
    const std::string_view realm = instruction.state == ThreadState::InVm ? "vm: " : "native: ";
    const std::string result = name(instruction.result);
    const std::string a = name(instruction.a);
    const std::string b = name(instruction.b, value);
    const std::string named = indexed(instruction, name(instruction.a, value), tables);
    return toQt(instruction.inJava() ? "" : realm) +
           toQt(std::vformat(formOf(instruction), std::make_format_args(result, a, b, value, named, others)));
}

} // namespace stillpoint
