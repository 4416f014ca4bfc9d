#include "core/exec/x86/generator.hpp"

#include "core/code/loops.hpp"
#include "core/platform/arithmetic.hpp"

#include <set>

namespace stillpoint::x86 {
namespace {

using asmjit::Label;
using reg::rax;
using reg::rcx;
using reg::rdx;

std::uint64_t addressValue(const void* pointer) {
    return reinterpret_cast<std::uint64_t>(pointer);
}

class Generator {
public:
    Generator(reg::Assembler& as, const Linkage& linkage, const CompiledMethod& method,
              std::vector<CodeRange>& ranges)
        : as_{as}, linkage_{linkage}, vm_{linkage.vm}, method_{method}, ranges_{ranges} {
        std::generate_n(std::back_inserter(labels_), method.instructions().size(),
                        [&] { return as.newLabel(); });
    }

    void generate() {
        std::set<std::uint32_t> loopHeads;
        for (const Loop& loop : findLoops(method_.method())) {
            loopHeads.insert(loop.head);
        }
        prologue();
        for (pc_ = 0; pc_ < labels_.size(); ++pc_) {
            // Or a tight loop's speed would depend more on where it happened to lie than on its polls.
            if (loopHeads.contains(pc_)) {
                align(32);
            }
            const Instruction& instruction = method_.instructions()[pc_];
            as_.bind(labels_[pc_]);
            beginRange(isArithmetic(instruction) ? CodeRange::Kind::Arithmetic : CodeRange::Kind::Sequence);
            if (vm_.hasFastPath(instruction)) {
                emit(instruction);
            } else {
                callSlowPath();
            }
        }
        for (const auto& [pc, label] : slowPaths_) {
            pc_ = pc;
            as_.bind(label);
            beginRange(CodeRange::Kind::SlowPath);
            callSlowPath();
            as_.jmp(labels_[pc + 1]);
        }
    }

private:
    void beginRange(CodeRange::Kind kind) {
        ranges_.push_back({static_cast<std::uint32_t>(as_.offset()), {method_.id(), pc_}, kind});
    }

    void align(std::uint32_t bytes) {
        if (as_.offset() % bytes != 0) {
            beginRange(CodeRange::Kind::Padding);
            as_.align(asmjit::AlignMode::kCode, bytes);
        }
    }

    /// Such code writes its result last, so anywhere within it the instruction is as good as not begun.
    [[nodiscard]] bool isArithmetic(const Instruction& instruction) const {
        const bool number = instruction.onlyComputes() &&
                            method_.method().variables[instruction.result].type != Type::Reference;
        return instruction.inJava() && (number || instruction.op == Op::Work || instruction.branches());
    }

    void prologue() {
        align(16);
        as_.bind(linkage_.entries[method_.id()]);
        beginRange(CodeRange::Kind::Prologue);
        as_.mov(inFrame(offsetof(Frame, invalid), sizeof(Frame::invalid)), 0);
        as_.mov(rax, addressValue(&method_));
        as_.mov(inFrame(offsetof(Frame, code)), rax);
        // A map may name a local before anything is stored in it.
        as_.xor_(rax.r32(), rax.r32());
        for (VariableId variable = 0; variable < method_.method().variables.size(); ++variable) {
            write(variable, rax);
        }
    }

    void emit(const Instruction& instruction) {
        switch (instruction.op) {
        case Op::Constant:
            as_.mov(target(instruction.result), instruction.value);
            write(instruction.result, target(instruction.result));
            break;
        case Op::Move: write(instruction.result, read(instruction.a, rax)); break;
        case Op::Add:
        case Op::Subtract:
        case Op::Multiply: compute(instruction); break;
        case Op::Count: count(instruction); break;
        case Op::Work: work(rotationsIn(vm_.clock.duration(instruction.value))); break;
        case Op::Jump: as_.jmp(labels_[instruction.index]); break;
        case Op::Branch: branchIfLess(instruction); break;
        case Op::Call: call(instruction.index); break;
        case Op::Return: as_.ret(); break;
        case Op::Poll: poll(); break;
        case Op::New: allocate(instruction); break;
        case Op::Use: loadClass(instruction.a); break;
        case Op::GetField:
        case Op::GetElement:
            as_.mov(target(instruction.result).r32(), locate(instruction));
            write(instruction.result, target(instruction.result));
            break;
        case Op::PutField:
        case Op::PutElement: store(instruction); break;
        case Op::GetStatic:
            as_.mov(target(instruction.result).r32(), staticField(instruction.index));
            write(instruction.result, target(instruction.result));
            break;
        case Op::PutStatic: {
            const reg::Gp value = read(instruction.a, rax);
            as_.mov(staticField(instruction.index), value.r32());
            break;
        }
        default: callSlowPath(); break;
        }
    }

    // Variables

    static reg::Mem slot(VariableId variable) { return inFrame(sizeof(Frame) + (variable * sizeof(Slot))); }

    /// The register in which to compute a new value for the variable.
    [[nodiscard]] reg::Gp target(VariableId variable) const {
        const Location home = method_.home(variable);
        return home.inRegister ? variableRegister(home.index) : reg::Gp{rax};
    }

    reg::Gp read(VariableId variable, const reg::Gp& scratch) {
        if (method_.home(variable).inRegister) {
            return target(variable);
        }
        as_.mov(scratch, slot(variable));
        return scratch;
    }

    void write(VariableId variable, const reg::Gp& value) {
        if (!method_.home(variable).inRegister) {
            as_.mov(slot(variable), value);
        } else if (value != target(variable)) {
            as_.mov(target(variable), value);
        }
    }

    void compute(const Instruction& instruction) {
        asmjit::Operand right = asmjit::Imm{instruction.value};
        if (instruction.b != noVariable) {
            right = read(instruction.b, rcx);
        } else if (!std::in_range<std::int32_t>(instruction.value) || instruction.op == Op::Multiply) {
            as_.mov(rcx, instruction.value);
            right = rcx;
        }
        const reg::Gp left = read(instruction.a, rax);
        const reg::Gp result = instruction.result == instruction.a ? left : reg::Gp{rax};
        if (result != left) {
            as_.mov(result, left);
        }
        const auto sum = instruction.op == Op::Add ? reg::Inst::kIdAdd : reg::Inst::kIdSub;
        as_.emit(instruction.op == Op::Multiply ? reg::Inst::kIdImul : sum, result, right);
        write(instruction.result, result);
    }

    // Control

    void count(const Instruction& instruction) {
        as_.mov(rcx, addressValue(&vm_.tiering.counter(method_.id())));
        as_.mov(reg::eax, reg::dword_ptr(rcx));
        as_.inc(reg::eax);
        as_.cmp(reg::eax, instruction.value);
        as_.jae(slowPath());
        as_.mov(reg::dword_ptr(rcx), reg::eax);
    }

    Label slowPath() {
        if (slowPaths_.empty() || slowPaths_.back().first != pc_) {
            slowPaths_.emplace_back(pc_, as_.newLabel());
        }
        return slowPaths_.back().second;
    }

    void savePc() { as_.mov(inFrame(offsetof(Frame, pc), sizeof(Frame::pc)), pc_); }

    void callSlowPath() {
        savePc();
        as_.call(linkage_.slowPath);
    }

    void poll() {
        switch (vm_.code.options().sites) {
        case SiteKind::Flag:
            as_.cmp(inContext(offsetof(MutatorContext, pollArmed), sizeof(Word)), 0);
            as_.jne(slowPath());
            break;
        case SiteKind::GlobalPage:
            as_.movabs(reg::eax, reg::dword_ptr_abs(addressValue(linkage_.pollingPage)));
            break;
        case SiteKind::ThreadPage:
            as_.mov(rax, inContext(offsetof(MutatorContext, pollPage)));
            as_.test(reg::dword_ptr(rax), reg::eax);
            break;
        case SiteKind::Nop:
        case SiteKind::Anywhere: as_.nop(); break;
        }
    }

    void work(std::int64_t rotations) {
        constexpr std::int64_t unrolled = 64;
        const auto straight = [this](std::int64_t count) {
            for (; count > 0; --count) {
                as_.rol(rax, 1);
            }
        };
        if (rotations >= 4 * unrolled) {
            const Label again = as_.newLabel();
            // Whole turns only, so that the code is as long on one processor as on another.
            as_.mov(rcx, (rotations + (unrolled / 2)) / unrolled);
            as_.bind(again);
            straight(unrolled);
            as_.sub(rcx, 1);
            as_.jnz(again);
        } else {
            straight(std::max<std::int64_t>(rotations, 1));
        }
    }

    void branchIfLess(const Instruction& instruction) {
        const reg::Gp index = read(instruction.a, rax);
        if (std::in_range<std::int32_t>(instruction.value)) {
            as_.cmp(index, instruction.value);
        } else {
            as_.mov(rcx, instruction.value);
            as_.cmp(index, rcx);
        }
        as_.jl(labels_[instruction.index]);
    }

    void call(FamilyId family) {
        const Family& callee = vm_.code.families()[family];
        const std::size_t frameBytes = Frame::bytesFor(method_);
        as_.lea(rax, inFrame(frameBytes + Frame::bytesFor(callee.mostVariables)));
        as_.cmp(rax, inContext(offsetof(MutatorContext, stackLimit)));
        as_.ja(slowPath());
        if (callee.tiered) {
            as_.mov(rax, addressValue(&vm_.tiering.installed(family)));
            as_.mov(reg::eax, reg::dword_ptr(rax));
            as_.mov(rcx, addressValue(linkage_.entryAddresses));
            as_.mov(rax, reg::qword_ptr(rcx, rax, 3));
            as_.test(rax, rax);
            as_.jz(slowPath());
        }
        method_.forEachSpill(pc_, [this](VariableId variable, std::uint32_t index) {
            as_.mov(slot(variable), variableRegister(index));
        });
        savePc();
        as_.mov(inFrame(frameBytes + offsetof(Frame, caller)), frameRegister);
        as_.add(frameRegister, frameBytes);
        if (callee.tiered) {
            as_.call(rax);
        } else {
            as_.call(linkage_.entries[callee.first]);
        }
        as_.sub(frameRegister, frameBytes);
        method_.forEachSpill(pc_, [this](VariableId variable, std::uint32_t index) {
            as_.mov(variableRegister(index), slot(variable));
        });
    }

    // Objects

    void allocate(const Instruction& instruction) {

        const ClassInfo& info = vm_.program.classes[instruction.index];
        const reg::Mem top = inContext(offsetof(MutatorContext, tlab) + offsetof(Tlab, top));
        as_.mov(rax, top);
        as_.mov(rcx, info.sizeFor(static_cast<std::uint32_t>(instruction.value)));
        as_.add(rcx, rax);
        as_.cmp(rcx, inContext(offsetof(MutatorContext, tlab) + offsetof(Tlab, end)));
        as_.ja(slowPath());
        as_.mov(top, rcx);
        as_.mov(reg::qword_ptr(heapRegister, rax), vm_.heap.prototype().bits());
        as_.mov(reg::dword_ptr(heapRegister, rax, 0, classOffset), instruction.index);
        if (info.isArray()) {
            as_.mov(reg::dword_ptr(heapRegister, rax, 0, lengthOffset), instruction.value);
        }
        as_.shr(rax, refShift);
        write(instruction.result, rax);
    }

    /// Leaves the class in ecx, and returns the register that holds the object.
    reg::Gp loadClass(VariableId variable) {
        const reg::Gp object = read(variable, rax);
        as_.test(object, object);
        as_.jz(slowPath());
        as_.mov(reg::ecx, inObject(object, classOffset));
        return object;
    }

    /// Checks an access, and returns the slot. It leaves the object's address in rax and rdx free.
    reg::Mem locate(const Instruction& instruction) {
        const reg::Gp object = loadClass(instruction.a);
        if (instruction.op == Op::GetField || instruction.op == Op::PutField) {
            as_.mov(rdx, addressValue(vm_.program.fields[instruction.index].offsetInClass.data()));
            as_.mov(reg::ecx, reg::dword_ptr(rdx, rcx, 2));
            as_.test(reg::ecx, reg::ecx);
            as_.jz(slowPath());
        } else {
            as_.mov(rdx, addressValue(linkage_.isReferenceArray));
            as_.cmp(reg::byte_ptr(rdx, rcx), 0);
            as_.je(slowPath());
            as_.cmp(inObject(object, lengthOffset), instruction.value);
            as_.jbe(slowPath());
            as_.mov(reg::ecx, elementOffset(instruction.value));
        }
        as_.lea(rax, reg::ptr(heapRegister, object, refShift));
        return reg::dword_ptr(rax, rcx);
    }

    void store(const Instruction& instruction) {
        const WriteBarrier barrier = vm_.gc.barriers.kind();
        if (barrier == WriteBarrier::Snapshot) {
            as_.mov(rax, addressValue(&vm_.gc.barriers.marking()));
            as_.cmp(reg::byte_ptr(rax), 0);
            as_.jne(slowPath());
        }
        const reg::Mem destination = locate(instruction);
        as_.mov(destination, read(instruction.b, rdx).r32());
        if (barrier != WriteBarrier::CardMarking) {
            return;
        }
        if (instruction.op == Op::PutElement) {
            as_.add(rax, rcx);
        }
        as_.sub(rax, heapRegister);
        as_.shr(rax, vm_.heap.layout().cardShift);
        as_.mov(rcx, addressValue(vm_.heap.cards().bytes()));
        as_.mov(reg::byte_ptr(rcx, rax), CardTable::dirtyValue);
    }

    reg::Mem staticField(std::uint32_t index) {
        as_.mov(rcx, addressValue(&vm_.statics[index]));
        return reg::dword_ptr(rcx);
    }

    reg::Assembler& as_;
    const Linkage& linkage_;
    const Environment& vm_;
    const CompiledMethod& method_;
    std::vector<CodeRange>& ranges_;
    std::vector<Label> labels_;
    std::vector<std::pair<std::uint32_t, Label>> slowPaths_;
    std::uint32_t pc_ = 0;
};

} // namespace

void generate(reg::Assembler& as, const Linkage& linkage, const CompiledMethod& method,
              std::vector<CodeRange>& ranges) {
    Generator{as, linkage, method, ranges}.generate();
}

} // namespace stillpoint::x86
