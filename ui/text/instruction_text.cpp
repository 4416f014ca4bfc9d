#include "ui/text/instruction_text.hpp"

#include "sim/scenario/names.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {
namespace {

/// In a form: {0} is the result, {1} and {2} the operands, {3} the value and {4} what the index names.
std::string_view formOf(const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Constant: return "{0} = {3}";
    case Op::Move: return "{0} = {1}";
    case Op::Add: return "{0} = {1} + {2}";
    case Op::Subtract: return "{0} = {1} - {2}";
    case Op::Multiply: return "{0} = {1} * {2}";
    case Op::Jump: return instruction.throws ? "throw to {4}" : "goto {4}";
    case Op::Branch: return instruction.throws ? "if {1} < {3} throw to {4}" : "if {1} < {3} goto {4}";
    case Op::Work: return "work {3}";
    case Op::Call: return instruction.callsVirtually() ? "call {1}.{4}" : "call {4}";
    case Op::Hash: return "{0} = hash {1}";
    case Op::GetReferent: return "{0} = referent {1}";
    case Op::SetReferent: return instruction.b != noVariable ? "referent {1} = {2}" : "referent {1} = null";
    case Op::SetQueue: return "queue {1} = {2}";
    case Op::PollQueue: return "{0} = poll {1}";
    case Op::TakeFinalizable: return "{0} = take";
    case Op::AdvanceCycle: return "cycle step {4}";
    case Op::Return: return "return";
    case Op::Poll: return "safepoint";
    case Op::Count: return "count to {3}";
    case Op::New: return "{0} = new {4}";
    case Op::Use: return "use {1}";
    case Op::GetField: return "{0} = {1}.{4}";
    case Op::PutField: return "{1}.{4} = {2}";
    case Op::GetElement: return "{0} = {1}[{3}]";
    case Op::PutElement: return "{1}[{3}] = {2}";
    case Op::GetStatic: return "{0} = {4}";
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

std::string indexed(const Instruction& instruction, const RunTables& tables) {
    const Program& program = *tables.program;
    switch (instruction.op) {
    case Op::Call:
        return instruction.callsVirtually()
                   ? program.texts[instruction.index]
                   : program.methods[tables.code.families()[instruction.index].method].name;
    case Op::New: {
        const ClassInfo& info = program.classes[instruction.index];
        return info.isArray() ? std::format("{}[{}]", info.name, instruction.value) : info.name;
    }
    case Op::GetField:
    case Op::PutField: return program.fields[instruction.index].name;
    case Op::GetStatic:
    case Op::PutStatic: return program.statics[instruction.index].name;
    case Op::Request: return std::string{nameOf(operationNames, static_cast<Operation>(instruction.index))};
    default: return std::to_string(instruction.index);
    }
}

} // namespace

QString instructionText(const Instruction& instruction, const CompiledMethod& code, const RunTables& tables) {
    const std::vector<Variable>& variables = code.method().variables;
    const auto name = [&](VariableId id, const std::string& otherwise = {}) {
        return id != noVariable ? variables[id].name : otherwise;
    };
    const bool null = instruction.op == Op::Constant && variables[instruction.result].type == Type::Reference;
    const std::string value = null ? "null" : std::to_string(instruction.value);
    const std::string_view realm = instruction.state == ThreadState::InVm ? "vm: " : "native: ";
    const std::string result = name(instruction.result);
    const std::string a = name(instruction.a);
    const std::string b = name(instruction.b, value);
    const std::string named = indexed(instruction, tables);
    return toQt(instruction.inJava() ? "" : realm) +
           toQt(std::vformat(formOf(instruction), std::make_format_args(result, a, b, value, named)));
}

} // namespace stillpoint
