// Machine code for arithmetic. Floating-point numbers live in the same registers as any other, and visit
// xmm0 and xmm1 only to be computed with.
#include "core/code/natives.hpp"
#include "core/exec/arithmetic.hpp"
#include "core/exec/x86/emitter.hpp"

namespace stillpoint::x86 {

namespace {

using Id = reg::Inst::Id;

class ArithmeticEmitter {
public:
    ArithmeticEmitter(Emitter& out, const Instruction& instruction)
        : out_{out}, as_{out.as}, it_{instruction}, wide_{bytesOf(instruction.type) == sizeof(Slot)} {}

    void emit() {
        if (it_.op == Op::Constant) {
            as_.mov(out_.target(it_.result), compute(it_, 0, static_cast<Slot>(it_.value)));
            out_.write(it_.result, out_.target(it_.result));
        } else if (it_.op == Op::Move) {
            out_.write(it_.result, out_.read(it_.a, rax));
        } else if (it_.op == Op::Convert) {
            convert(static_cast<Type>(it_.index));
        } else if (isFloating(it_.type)) {
            onReals();
        } else if (it_.op == Op::Divide || it_.op == Op::Remainder) {
            divide();
        } else if (it_.op == Op::Compare) {
            const asmjit::Operand right = out_.second(it_);
            as_.emit(Id::kIdCmp, out_.read(it_.a, rax), right);
            as_.setg(reg::al);
            as_.setl(reg::cl);
            difference();
        } else {
            onIntegers();
        }
    }

private:
    [[nodiscard]] reg::Gp sized(const reg::Gp& whole) const { return Emitter::sized(whole, it_.type); }

    void onIntegers() {
        static const std::map<Op, Id> codes{
            {Op::Add, Id::kIdAdd},       {Op::Subtract, Id::kIdSub},   {Op::Multiply, Id::kIdImul},
            {Op::And, Id::kIdAnd},       {Op::Or, Id::kIdOr},          {Op::Xor, Id::kIdXor},
            {Op::ShiftLeft, Id::kIdShl}, {Op::ShiftRight, Id::kIdSar}, {Op::ShiftRightUnsigned, Id::kIdShr}};
        asmjit::Operand right = out_.second(it_);
        if (it_.op >= Op::ShiftLeft && it_.b != noVariable) {
            as_.emit(Id::kIdMov, sized(rcx), right);
            right = reg::cl;
        } else if (it_.op >= Op::ShiftLeft) {
            right = asmjit::Imm{it_.value & (wide_ ? 63 : 31)};
        }
        // Where a thread can be stopped halfway, the result's register may still be in the map.
        const bool inPlace = out_.method.home(it_.result) == out_.method.home(it_.a) ||
                             (!out_.method.stopsAnywhere() && right != sized(out_.target(it_.result)));
        const reg::Gp result = inPlace ? out_.target(it_.result) : reg::Gp{rax};
        out_.readInto(result, it_.a);
        if (it_.op == Op::Multiply && right.isImm()) {
            as_.emit(Id::kIdImul, sized(result), sized(result), right);
        } else {
            as_.emit(codes.at(it_.op), sized(result), right);
        }
        out_.write(it_.result, result);
    }

    void divide() {
        const bool constant = it_.b == noVariable;
        if (constant && !wide_ && it_.value > 1) {
            divideByMultiplying();
            return;
        }
        constant ? static_cast<void>(as_.mov(rcx, it_.value)) : out_.readInto(rcx, it_.b);
        // The processor would trap on the least number divided by -1.
        as_.cmp(sized(rcx), -1);
        as_.je(out_.slowPath());
        out_.readInto(rax, it_.a);
        wide_ ? as_.cqo() : as_.cdq();
        as_.idiv(sized(rcx));
        out_.write(it_.result, it_.op == Op::Divide ? rax : rdx);
    }

    /// By the divisor's reciprocal, scaled and rounded up, as Granlund and Montgomery showed.
    void divideByMultiplying() {
        const int shift = 31 + std::bit_width(static_cast<std::uint32_t>(it_.value - 1));
        as_.movsxd(rdx, out_.read(it_.a, rdx).r32());
        as_.mov(rax, ((std::int64_t{1} << shift) / it_.value) + 1);
        as_.imul(rax, rdx);
        as_.sar(rax, shift);
        as_.bt(reg::edx, 31);
        as_.adc(reg::eax, 0);
        if (it_.op == Op::Remainder) {
            as_.imul(reg::eax, reg::eax, -it_.value);
            as_.add(reg::eax, reg::edx);
        }
        out_.write(it_.result, rax);
    }

    /// The result is al less cl.
    void difference() {
        as_.sub(reg::al, reg::cl);
        as_.movsx(reg::eax, reg::al);
        out_.write(it_.result, rax);
    }

    void writeReal() {
        wide_ ? as_.movq(rax, reg::xmm0) : as_.movd(reg::eax, reg::xmm0);
        out_.write(it_.result, rax);
    }

    void onReals() {
        static const std::map<Op, std::pair<Id, Id>> codes{{Op::Add, {Id::kIdAddss, Id::kIdAddsd}},
                                                           {Op::Subtract, {Id::kIdSubss, Id::kIdSubsd}},
                                                           {Op::Multiply, {Id::kIdMulss, Id::kIdMulsd}},
                                                           {Op::Divide, {Id::kIdDivss, Id::kIdDivsd}},
                                                           {Op::Compare, {Id::kIdUcomiss, Id::kIdUcomisd}}};
        if (it_.op == Op::Remainder ||
            (it_.op == Op::Math && static_cast<MathFunction>(it_.index) != MathFunction::Sqrt)) {
            as_.jmp(out_.slowPath());
            return;
        }
        // Unordered counts as below, so where NaN is to be above, the operands change places.
        const bool reversed = it_.op == Op::Compare && it_.value > 0;
        as_.movq(reg::xmm0, out_.read(reversed ? it_.b : it_.a, rax));
        as_.movq(reg::xmm1, out_.read(reversed ? it_.a : it_.b, rax));
        if (it_.op == Op::Math) {
            as_.sqrtsd(reg::xmm0, reg::xmm0);
        } else {
            as_.emit(wide_ ? codes.at(it_.op).second : codes.at(it_.op).first, reg::xmm0, reg::xmm1);
        }
        if (it_.op == Op::Compare) {
            as_.seta(reversed ? reg::cl : reg::al);
            as_.setb(reversed ? reg::al : reg::cl);
            difference();
        } else {
            writeReal();
        }
    }

    void convert(Type from) {
        const reg::Gp value = out_.read(it_.a, rax);
        if (isFloating(from)) {
            as_.movq(reg::xmm0, value);
            convertReal(from == Type::Double);
            return;
        }
        if (isFloating(it_.type)) {
            as_.xorps(reg::xmm0, reg::xmm0);
            as_.emit(wide_ ? Id::kIdCvtsi2sd : Id::kIdCvtsi2ss, reg::xmm0, Emitter::sized(value, from));
            writeReal();
            return;
        }
        const reg::Gp result = out_.target(it_.result);
        switch (it_.type) {
        case Type::Long: as_.movsxd(result, value.r32()); break;
        case Type::Byte: as_.movsx(result.r32(), value.r8()); break;
        case Type::Char: as_.movzx(result.r32(), value.r16()); break;
        case Type::Short: as_.movsx(result.r32(), value.r16()); break;
        default: as_.mov(result.r32(), value.r32()); break;
        }
        out_.write(it_.result, result);
    }

    void convertReal(bool fromDouble) {
        if (isFloating(it_.type)) {
            as_.emit(fromDouble ? Id::kIdCvtsd2ss : Id::kIdCvtss2sd, reg::xmm0, reg::xmm0);
            writeReal();
            return;
        }
        // The processor gives the least integer for NaN, and for whatever is out of range.
        as_.emit(fromDouble ? Id::kIdCvttsd2si : Id::kIdCvttss2si, sized(rax), reg::xmm0);
        as_.cmp(sized(rax), 1);
        as_.jo(out_.slowPath());
        out_.write(it_.result, rax);
    }

    Emitter& out_;
    reg::Assembler& as_;
    const Instruction& it_;
    bool wide_;
};

} // namespace

void emitArithmetic(Emitter& out, const Instruction& instruction) {
    ArithmeticEmitter{out, instruction}.emit();
}

} // namespace stillpoint::x86
