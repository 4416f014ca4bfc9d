#include "core/exec/tiering.hpp"

namespace stillpoint {
namespace {

/// Has the innermost frame go on in other code, with these values and no others.
void replaceFrame(Mutator& mutator, const DebugInfo& state, const CompiledMethod& to, Replacement why) {
    Frame& frame = *mutator.context().frame;
    std::vector<Slot> values(to.method().variables.size());
    for (const auto& [variable, location] : state.values) {
        values[variable] = mutator.slotAt(frame, location);
    }
    const CodeId from = frame.code->id();
    frame = {.code = &to, .caller = frame.caller, .pc = to.pcOf(state.bci)};
    mutator.setFrame(&frame);
    for (VariableId variable = 0; variable < values.size(); ++variable) {
        if (to.needsValueAt(frame.pc, variable)) {
            mutator.variable(variable) = values[variable];
        }
    }
    mutator.events().record(event::FrameReplaced{frame.site(), from, why});
}

} // namespace

Tiering::Tiering(const CodeCache& code)
    : code_{code}, installed_(code.families().size()), counters_(code.methods().size()) {
    for (FamilyId family = 0; family < installed_.size(); ++family) {
        installed_[family] = code.families()[family].first;
    }
}

void Tiering::count(Mutator& mutator) {
    Frame& frame = *mutator.context().frame;
    const CompiledMethod& code = *frame.code;
    const Instruction& instruction = frame.instruction();
    if (countWhileCold(code.id(), instruction.value)) {
        ++frame.pc;
        return;
    }
    const CodeId next = code_.families()[code.family()].version(code.isCompiled() ? Tier::C2 : Tier::C1);
    if (CodeId own = code_.revised(code, 0).id();
        installed_[code.family()].compare_exchange_strong(own, next)) {
        mutator.events().record(event::MethodPromoted{next});
    }
    replaceFrame(mutator, code.stateAt(frame.pc), current(next),
                 instruction.index != 0 ? Replacement::OnStack : Replacement::AtEntry);
}

std::uint32_t Tiering::invalidate(MethodId method, const Mutators& mutators) {
    const auto affected = [&](const CompiledMethod& code) {
        return code_.options().debugInfo &&
               (method == everySubject || code_.families()[code.family()].method == method);
    };
    for (const CompiledMethod& code : code_.methods()) {
        if (affected(code)) {
            counters_[code.id()] = 0;
            installed_[code.family()] = code_.families()[code.family()].first;
        }
    }
    std::uint32_t frames = 0;
    for (const auto& mutator : mutators) {
        for (Frame* frame : mutator->frames()) {
            if (frame->code->isCompiled() && affected(*frame->code)) {
                frame->invalid = 1;
                // HotSpot patches the return address. Our thread drops all of its own, and each frame
                // is then looked at before it goes on.
                mutator->mustLeaveCode() = true;
                ++frames;
            }
        }
    }
    return frames;
}

void Tiering::deoptimize(Mutator& mutator) const {
    const Frame& frame = *mutator.context().frame;
    if (const DebugInfo* info = frame.code->debugInfoAt(frame.pc)) {
        replaceFrame(mutator, *info,
                     current(code_.families()[frame.code->family()].version(Tier::Interpreter)),
                     Replacement::Deoptimization);
    }
}

void Tiering::goOverToRevision(Mutator& mutator) const {
    const Frame& frame = *mutator.context().frame;
    if (const CompiledMethod& wanted = current(frame.code->id());
        &wanted != frame.code && frame.invalid == 0 && frame.instruction().inJava() &&
        (frame.code->method().scopes.empty() || frame.code->pcOf(frame.instruction().bci) == frame.pc)) {
        replaceFrame(mutator, frame.code->stateAt(frame.pc), wanted, Replacement::Revision);
    }
}

} // namespace stillpoint
