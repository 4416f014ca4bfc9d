#include "core/exec/environment.hpp"

namespace stillpoint {

bool Environment::hasFastPath(const Instruction& instruction) const {
    if (!instruction.inJava()) {
        return false;
    }
#ifdef __SANITIZE_THREAD__
    // It cannot see generated code, and would take every object that is passed on there for a race.
    if (instruction.op >= Op::GetField && instruction.op <= Op::Intrinsic) {
        return false;
    }
#endif
    switch (instruction.op) {
    case Op::New: {
        const ClassInfo& info = program.classes[instruction.index];
        const auto length =
            instruction.a != noVariable ? INT32_MAX : static_cast<std::uint32_t>(instruction.value);
        return instruction.name == noName && instruction.b == noVariable && !info.finalizable &&
               info.loader == noStatic && !gc.options.bypassesTlab(info.sizeFor(length));
    }
    case Op::GetStatic:
    case Op::PutStatic: return program.java || program.statics[instruction.index].kind == RootKind::Static;
    default: return program.java || !instruction.callsVirtually();
    }
}

} // namespace stillpoint
