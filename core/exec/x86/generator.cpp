#include "core/exec/x86/generator.hpp"

#include "core/code/loops.hpp"
#include "core/exec/x86/emitter.hpp"
#include "core/platform/arithmetic.hpp"

#include <set>

namespace stillpoint::x86 {
namespace {

class Generator : Emitter {
public:
    Generator(const Emitter& emitter, std::vector<CodeRange>& ranges) : Emitter{emitter}, ranges_{ranges} {
        std::generate_n(std::back_inserter(labels), method.instructions().size(),
                        [this] { return as.newLabel(); });
    }

    void generate() {
        std::set<std::uint32_t> loopHeads;
        for (const Loop& loop : findLoops(method.method())) {
            loopHeads.insert(loop.head);
        }
        prologue();
        for (pc = 0; pc < labels.size(); ++pc) {
            // Or a tight loop's speed would depend more on where it happened to lie than on its polls.
            if (loopHeads.contains(pc)) {
                align(32);
            }
            const Instruction& instruction = method.instructions()[pc];
            as.bind(labels[pc]);
            beginRange(isArithmetic(instruction) ? CodeRange::Kind::Arithmetic : CodeRange::Kind::Sequence);
            if (vm.hasFastPath(instruction)) {
                emit(instruction);
            } else {
                callSlowPath();
            }
        }
        for (const auto& [from, label] : slowPaths) {
            pc = from;
            as.bind(label);
            beginRange(CodeRange::Kind::SlowPath);
            callSlowPath();
            if (method.instructions()[pc].fallsThrough()) {
                as.jmp(labels[pc + 1]);
            }
        }
    }

private:
    void beginRange(CodeRange::Kind kind) {
        ranges_.push_back({static_cast<std::uint32_t>(as.offset()), {method.id(), pc}, kind});
    }

    void align(std::uint32_t bytes) {
        if (as.offset() % bytes != 0) {
            beginRange(CodeRange::Kind::Padding);
            as.align(asmjit::AlignMode::kCode, bytes);
        }
    }

    /// Such code writes its result last, so anywhere within it the instruction is as good as not begun.
    [[nodiscard]] bool isArithmetic(const Instruction& instruction) const {
        const auto isNumber = [this](VariableId variable) {
            return variable == noVariable || method.method().variables[variable].type != Type::Reference;
        };
        return instruction.inJava() && isNumber(instruction.a) && isNumber(instruction.result) &&
               (instruction.onlyComputes() || instruction.op == Op::Work || instruction.branches());
    }

    void prologue() {
        align(16);
        as.bind(linkage.entries[method.id()]);
        beginRange(CodeRange::Kind::Prologue);
        as.mov(inFrame(offsetof(Frame, invalid), sizeof(Frame::invalid)), 0);
        as.mov(rax, addressValue(&method));
        as.mov(inFrame(offsetof(Frame, code)), rax);
        as.xor_(rax.r32(), rax.r32());
        for (VariableId variable = 0; variable < method.method().variables.size(); ++variable) {
            if (method.needsValueAt(0, variable) && variable >= method.method().parameters) {
                write(variable, rax);
            } else if (method.needsValueAt(0, variable) && method.home(variable).inRegister) {
                as.mov(target(variable), slot(variable));
            }
        }
    }

    void emit(const Instruction& instruction) {
        switch (instruction.op) {
        case Op::Count: count(instruction); break;
        case Op::Work: work(rotationsIn(vm.clock.duration(instruction.value))); break;
        case Op::Jump: as.jmp(labels[instruction.index]); break;
        case Op::Branch:
            instruction.condition < Condition::OutOfBounds ? branch(instruction)
                                                           : emitAccess(*this, instruction);
            break;
        case Op::Call: call(instruction); break;
        case Op::Return:
            if (instruction.a != noVariable) {
                readInto(rax, instruction.a);
            }
            as.ret();
            break;
        case Op::Poll: poll(); break;
        default: (instruction.onlyComputes() ? emitArithmetic : emitAccess)(*this, instruction); break;
        }
    }

    void count(const Instruction& instruction) {
        as.mov(rcx, addressValue(&vm.tiering.counter(method.id())));
        as.mov(reg::eax, reg::dword_ptr(rcx));
        as.inc(reg::eax);
        as.cmp(reg::eax, instruction.value);
        as.jae(slowPath());
        as.mov(reg::dword_ptr(rcx), reg::eax);
    }

    void poll() {
        switch (vm.code.options().sites) {
        case SiteKind::Flag:
            as.cmp(inContext(offsetof(MutatorContext, pollArmed), sizeof(Word)), 0);
            as.jne(slowPath());
            break;
        case SiteKind::GlobalPage:
            as.movabs(reg::eax, reg::dword_ptr_abs(addressValue(linkage.pollingPage)));
            break;
        case SiteKind::ThreadPage:
            as.mov(rax, inContext(offsetof(MutatorContext, pollPage)));
            as.test(reg::dword_ptr(rax), reg::eax);
            break;
        case SiteKind::Nop:
        case SiteKind::Anywhere: as.nop(); break;
        }
    }

    void work(std::int64_t rotations) {
        constexpr std::int64_t unrolled = 64;
        const auto straight = [this](std::int64_t count) {
            for (; count > 0; --count) {
                as.rol(rax, 1);
            }
        };
        if (rotations >= 4 * unrolled) {
            const Label again = as.newLabel();
            // Whole turns only, so that the code is as long on one processor as on another.
            as.mov(rcx, (rotations + (unrolled / 2)) / unrolled);
            as.bind(again);
            straight(unrolled);
            as.sub(rcx, 1);
            as.jnz(again);
        } else {
            straight(std::max<std::int64_t>(rotations, 1));
        }
    }

    void branch(const Instruction& instruction) {
        using enum reg::CondCode;
        static constexpr std::array codes{kL, kGE, kE, kNE, kG, kLE};
        const asmjit::Operand right = second(instruction);
        as.emit(reg::Inst::kIdCmp, sized(read(instruction.a, rax), instruction.type), right);
        as.j(codes[static_cast<std::size_t>(instruction.condition)], labels[instruction.index]);
    }

    /// Leaves the address of the callee's code in rax. One that is interpreted has none.
    void findEntry(const Instruction& instruction) {
        if (instruction.callsVirtually()) {
            as.mov(reg::eax, inObject(read(instruction.a, rax), classOffset));
            as.mov(rcx, addressValue(vm.code.dispatchOf(instruction).byClass.data()));
            as.mov(reg::eax, reg::dword_ptr(rcx, rax, 2));
            as.mov(rcx, addressValue(&vm.tiering.installed(0)));
            as.mov(reg::eax, reg::dword_ptr(rcx, rax, 2));
        } else {
            as.mov(rax, addressValue(&vm.tiering.installed(instruction.index)));
            as.mov(reg::eax, reg::dword_ptr(rax));
        }
        as.mov(rcx, addressValue(linkage.entryAddresses));
        as.mov(rax, reg::qword_ptr(rcx, rax, 3));
        as.test(rax, rax);
        as.jz(slowPath());
    }

    void call(const Instruction& instruction) {
        const Family* callee =
            instruction.callsVirtually() ? nullptr : &vm.code.families()[instruction.index];
        // No Java program can have itself deoptimized, so once its code is in the last tier, that stays installed.
        const bool callsItself = callee != nullptr && instruction.index == method.family() &&
                                 vm.program.java && method.tier() == Tier::C2;
        const bool direct = callsItself || (callee != nullptr && !callee->tiered);
        const std::size_t frameBytes = Frame::bytesFor(method);
        as.lea(rax,
               inFrame(frameBytes + Frame::bytesFor(callee != nullptr
                                                        ? callee->mostVariables
                                                        : vm.code.dispatchOf(instruction).mostVariables)));
        as.cmp(rax, inContext(offsetof(MutatorContext, stackLimit)));
        as.ja(slowPath());
        if (!direct) {
            findEntry(instruction);
        }
        for (std::size_t index = 0; const VariableId argument : instruction.arguments) {
            as.mov(inFrame(frameBytes + Frame::bytesFor(index++)), read(argument, rcx));
        }
        method.forEachSpill(pc, [this](VariableId variable, std::uint32_t index) {
            as.mov(slot(variable), variableRegister(index));
        });
        savePc();
        as.mov(inFrame(frameBytes + offsetof(Frame, caller)), frameRegister);
        as.add(frameRegister, frameBytes);
        direct ? as.call(linkage.entries[callsItself ? method.id() : callee->first]) : as.call(rax);
        if (!instruction.fallsThrough()) {
            return;
        }
        as.sub(frameRegister, frameBytes);
        method.forEachSpill(pc, [this](VariableId variable, std::uint32_t index) {
            as.mov(variableRegister(index), slot(variable));
        });
        if (instruction.result != noVariable) {
            write(instruction.result, rax);
        }
    }

    std::vector<CodeRange>& ranges_;
};

} // namespace

void generate(reg::Assembler& as, const Linkage& linkage, const CompiledMethod& method,
              std::vector<CodeRange>& ranges) {
    Generator{{as, linkage, linkage.vm, method}, ranges}.generate();
}

} // namespace stillpoint::x86
