#include "core/java/intrinsics.hpp"

#include "core/code/natives.hpp"
#include "core/platform/check.hpp"

namespace stillpoint::java {

namespace {

/// Each but for its operands.
const std::map<Name, Instruction>& intrinsics() {
    static const std::map<Name, Instruction> table = [] {
        std::map<Name, Instruction> made{
            {"classOf", {.op = Op::Load, .index = classOffset, .type = Type::Int}},
            {"lengthOf", {.op = Op::Load, .index = lengthOffset, .type = Type::Int}},
            {"identityHash", {.op = Op::Hash}},
            {"copyElements", {.op = Op::ArrayCopy}},
            {"floatToBits", {.op = Op::Move}},
            {"bitsToFloat", {.op = Op::Move}},
            {"doubleToBits", {.op = Op::Move}},
            {"bitsToDouble", {.op = Op::Move}},
            {"math", {.op = Op::Math, .type = Type::Double}},
            {"referent", {.op = Op::GetReferent}},
            {"setReferent", {.op = Op::SetReferent}},
            {"setQueue", {.op = Op::SetQueue}},
            {"pollQueue", {.op = Op::PollQueue}},
            {"allocate", {.op = Op::New}},
            {"yield", {.op = Op::Yield}},
            {"collect", {.op = Op::Request, .index = static_cast<std::uint32_t>(Operation::FullCollection)}},
            {"takeFinalizable", {.op = Op::TakeFinalizable}}};
        for (std::uint32_t index = 0; const Name name : nativeNames) {
            made[name] = {.op = static_cast<Native>(index) >= firstVmCall ? Op::CallVm : Op::Intrinsic,
                          .index = index};
            ++index;
        }
        return made;
    }();
    return table;
}

} // namespace

bool lowerIntrinsic(const MethodEntry& method, Assembly& out) {
    const auto found = intrinsics().find(method.name);
    if (method.owner->name() != "stillpoint/Vm" || found == intrinsics().end()) {
        return false;
    }
    const Signature signature{method.descriptor};
    Instruction instruction = found->second;
    const bool math = instruction.op == Op::Math;
    std::vector<VariableId> operands = out.popVariables(signature.parameters.size() - (math ? 1 : 0));
    if (math) {
        const Operand function = out.pop();
        check(function.variable == noVariable, "the library names each function by a constant");
        instruction.index = static_cast<std::uint32_t>(function.constant);
    }
    if (instruction.op == Op::Intrinsic || instruction.op == Op::CallVm) {
        instruction.arguments = std::move(operands);
    } else if (instruction.op == Op::ArrayCopy) {
        instruction.a = operands[0];
        instruction.b = operands[2];
        instruction.arguments = {operands[1], operands[3], operands[4]};
    } else {
        operands.resize(2, noVariable);
        instruction.a = operands[instruction.op == Op::New ? 1 : 0];
        instruction.b = operands[instruction.op == Op::New ? 0 : 1];
    }
    signature.returns() ? out.emitAndPush(instruction, typeOf(signature.result)) : out.emit(instruction);
    return true;
}

} // namespace stillpoint::java
