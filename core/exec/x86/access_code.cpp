// Machine code for allocation, and for loads and stores with their checks and barriers.
#include "core/code/natives.hpp"
#include "core/exec/x86/emitter.hpp"

namespace stillpoint::x86 {

namespace {

class AccessEmitter {
public:
    AccessEmitter(Emitter& out, const Instruction& instruction)
        : out_{out}, as_{out.as}, vm_{out.vm}, it_{instruction} {}

    void emit() {
        switch (it_.op) {
        case Op::New: allocate(); break;
        case Op::Use: loadClass(); break;
        case Op::Branch: check(); break;
        case Op::GetField:
        case Op::GetElement: load(locateChecked(), Type::Reference); break;
        case Op::Load: load(locate(), it_.type); break;
        case Op::PutField:
        case Op::PutElement:
        case Op::Store: store(); break;
        case Op::GetStatic: load(global(&vm_.statics[it_.index]), Type::Reference); break;
        case Op::LoadStatic: load(global(&vm_.numbers[it_.index]), Type::Long); break;
        case Op::PutStatic: as_.mov(global(&vm_.statics[it_.index]), out_.read(it_.a, rax).r32()); break;
        case Op::StoreStatic: as_.mov(global(&vm_.numbers[it_.index]), out_.read(it_.a, rax)); break;
        case Op::Fence: as_.lock().add(reg::dword_ptr(reg::rsp, -8), 0); break;
        case Op::Intrinsic: atomically(static_cast<Native>(it_.index)); break;
        default: out_.callSlowPath(); break;
        }
    }

private:
    void allocate() {
        const ClassInfo& info = vm_.program.classes[it_.index];
        const reg::Mem top = inContext(offsetof(MutatorContext, tlab) + offsetof(Tlab, top));
        asmjit::Operand length = asmjit::Imm{it_.value};
        as_.mov(rax, top);
        if (it_.a != noVariable) {
            const reg::Gp count = out_.read(it_.a, rdx);
            length = count.r32();
            as_.lea(rcx, reg::ptr(rax, count, std::countr_zero(info.elementSize),
                                  static_cast<std::int32_t>(info.baseSize + objectAlignment - 1)));
            as_.and_(rcx, -static_cast<std::int32_t>(objectAlignment));
        } else {
            as_.mov(rcx, info.sizeFor(static_cast<std::uint32_t>(it_.value)));
            as_.add(rcx, rax);
        }
        as_.cmp(rcx, inContext(offsetof(MutatorContext, tlab) + offsetof(Tlab, end)));
        as_.ja(out_.slowPath());
        as_.mov(top, rcx);
        as_.mov(reg::qword_ptr(heapRegister, rax), vm_.heap.prototype().bits());
        as_.mov(reg::dword_ptr(heapRegister, rax, 0, classOffset), it_.index);
        if (info.isArray()) {
            as_.emit(reg::Inst::kIdMov, reg::dword_ptr(heapRegister, rax, 0, lengthOffset), length);
        }
        as_.shr(rax, refShift);
        out_.write(it_.result, rax);
    }

    void check() {
        const Label taken = out_.labels[it_.index];
        const reg::Gp object = out_.read(it_.a, rax);
        if (it_.condition == Condition::OutOfBounds) {
            as_.cmp(out_.read(it_.b, rcx).r32(), inObject(object, lengthOffset));
            as_.jae(taken);
            return;
        }
        as_.mov(reg::ecx, inObject(object, classOffset));
        if (it_.condition == Condition::NotInstance) {
            as_.mov(rdx, addressValue(vm_.program.javaTables().subtypesOf(static_cast<ClassId>(it_.value))));
        } else {
            const reg::Gp value = out_.read(it_.b, rax);
            as_.test(value, value);
            as_.jz(out_.labels[out_.pc + 1]);
            as_.mov(rdx, addressValue(static_cast<const void*>(out_.linkage.elementSubtypes)));
            as_.mov(rdx, reg::qword_ptr(rdx, rcx, 3));
            as_.mov(reg::ecx, inObject(value, classOffset));
        }
        as_.cmp(reg::byte_ptr(rdx, rcx), 0);
        as_.je(taken);
    }

    /// Leaves the class in ecx, and returns the register that holds the object.
    reg::Gp loadClass() {
        const reg::Gp object = out_.read(it_.a, rax);
        as_.test(object, object);
        as_.jz(out_.slowPath());
        as_.mov(reg::ecx, inObject(object, classOffset));
        return object;
    }

    // These return the place to access, and leave rdx free.

    /// A script's variable may hold anything.
    reg::Mem locateChecked() {
        const reg::Gp object = loadClass();
        if (it_.op == Op::GetField || it_.op == Op::PutField) {
            as_.mov(rdx, addressValue(vm_.program.fields[it_.index].offsetInClass.data()));
            as_.mov(reg::ecx, reg::dword_ptr(rdx, rcx, 2));
            as_.test(reg::ecx, reg::ecx);
            as_.jz(out_.slowPath());
        } else {
            as_.mov(rdx, addressValue(out_.linkage.isReferenceArray));
            as_.cmp(reg::byte_ptr(rdx, rcx), 0);
            as_.je(out_.slowPath());
            as_.cmp(inObject(object, lengthOffset), it_.value);
            as_.jbe(out_.slowPath());
            as_.mov(reg::ecx, elementOffset(it_.value));
        }
        as_.lea(rax, reg::ptr(heapRegister, object, refShift));
        return reg::ptr(rax, rcx);
    }

    reg::Mem locate() {
        const reg::Gp object = out_.read(it_.a, rax);
        const auto offset = static_cast<std::int32_t>(it_.index);
        if (it_.b == noVariable) {
            return reg::ptr(heapRegister, object, refShift, offset);
        }
        as_.lea(rax, reg::ptr(heapRegister, object, refShift));
        return reg::ptr(rax, out_.read(it_.b, rcx), std::countr_zero(bytesOf(it_.type)), offset);
    }

    reg::Mem global(const void* address) {
        as_.mov(rcx, addressValue(address));
        return reg::ptr(rcx);
    }

    void load(reg::Mem place, Type type) {
        const reg::Gp result = out_.target(it_.result);
        place.setSize(bytesOf(type));
        if (bytesOf(type) >= sizeof(Ref)) {
            as_.mov(Emitter::sized(result, type), place);
        } else {
            as_.emit(type == Type::Char ? reg::Inst::kIdMovzx : reg::Inst::kIdMovsx, result.r32(), place);
        }
        out_.write(it_.result, result);
    }

    void store() {
        const bool typed = it_.op == Op::Store;
        const Type type = typed ? it_.type : Type::Reference;
        const WriteBarrier barrier = type == Type::Reference ? vm_.gc.barriers.kind() : WriteBarrier::None;
        if (barrier == WriteBarrier::Snapshot) {
            as_.mov(rax, addressValue(&vm_.gc.barriers.marking()));
            as_.cmp(reg::byte_ptr(rax), 0);
            as_.jne(out_.slowPath());
        }
        const reg::Mem place = typed ? locate() : locateChecked();
        const reg::Gp value = out_.read(typed ? it_.c : it_.b, rdx);
        const std::array<reg::Gp, 4> widths{value.r8(), value.r16(), value.r32(), value.r64()};
        as_.mov(place, widths[std::countr_zero(bytesOf(type))]);
        if (barrier != WriteBarrier::CardMarking) {
            return;
        }
        if (it_.op == Op::PutElement || (typed && it_.b != noVariable)) {
            as_.lea(rax, place);
            as_.sub(rax, heapRegister);
        } else {
            out_.readInto(rax, it_.a);
            as_.shl(rax, refShift);
        }
        as_.shr(rax, vm_.heap.layout().cardShift);
        as_.mov(rcx, addressValue(vm_.heap.cards().bytes()));
        as_.mov(reg::byte_ptr(rcx, rax), CardTable::dirtyValue);
    }

    void atomically(Native native) {
        if (native < Native::AddInt || native > Native::SwapLong) {
            out_.callSlowPath();
            return;
        }
        const Type type = native == Native::AddInt || native == Native::SwapInt ? Type::Int : Type::Long;
        as_.lea(rcx, reg::ptr(heapRegister, out_.read(it_.arguments[0], rcx), refShift));
        as_.add(rcx, out_.read(it_.arguments[1], rax));
        out_.readInto(rax, it_.arguments[2]);
        if (native <= Native::AddLong) {
            as_.lock().xadd(reg::ptr(rcx), Emitter::sized(rax, type));
        } else {
            const reg::Gp value = out_.read(it_.arguments[3], rdx);
            as_.lock().cmpxchg(reg::ptr(rcx), Emitter::sized(value, type));
            as_.sete(reg::al);
            as_.movzx(reg::eax, reg::al);
        }
        out_.write(it_.result, rax);
    }

    Emitter& out_;
    reg::Assembler& as_;
    const Environment& vm_;
    const Instruction& it_;
};

} // namespace

void emitAccess(Emitter& out, const Instruction& instruction) {
    AccessEmitter{out, instruction}.emit();
}

} // namespace stillpoint::x86
