#include "core/exec/environment.hpp"

namespace stillpoint {

bool Environment::hasFastPath(const Instruction& instruction) const {
    if (!instruction.inJava()) {
        return false;
    }
#ifdef __SANITIZE_THREAD__
    // It cannot see generated code, and would take every object that is passed on there for a race.
    if (instruction.op >= Op::GetField && instruction.op <= Op::PutStatic) {
        return false;
    }
#endif
    switch (instruction.op) {
    case Op::New: {
        const ClassInfo& info = program.classes[instruction.index];
        return instruction.name == noName && !info.finalizable && info.loader == noStatic &&
               !gc.options.bypassesTlab(info.sizeFor(static_cast<std::uint32_t>(instruction.value)));
    }
    case Op::GetStatic:
    case Op::PutStatic: return program.statics[instruction.index].kind == RootKind::Static;
    default: return !instruction.callsVirtually();
    }
}

} // namespace stillpoint
