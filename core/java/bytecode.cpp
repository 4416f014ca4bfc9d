#include "core/java/bytecode.hpp"

#include "core/java/byte_reader.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <ranges>

namespace stillpoint::java {

namespace {

const std::vector<Name>& mnemonics() {
    static constexpr Name inOrder =
        "nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1 "
        "fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w iload lload fload dload "
        "aload iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3 fload_0 fload_1 fload_2 "
        "fload_3 dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 aload_3 iaload laload faload daload "
        "aaload baload caload saload istore lstore fstore dstore astore istore_0 istore_1 istore_2 istore_3 "
        "lstore_0 lstore_1 lstore_2 lstore_3 fstore_0 fstore_1 fstore_2 fstore_3 dstore_0 dstore_1 dstore_2 "
        "dstore_3 astore_0 astore_1 astore_2 astore_3 iastore lastore fastore dastore aastore bastore "
        "castore sastore pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap iadd ladd fadd dadd isub lsub "
        "fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg ishl lshl "
        "ishr lshr iushr lushr iand land ior lor ixor lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l "
        "d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne "
        "if_icmplt if_icmpge if_icmpgt if_icmple if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch "
        "ireturn lreturn freturn dreturn areturn return getstatic putstatic getfield putfield invokevirtual "
        "invokespecial invokestatic invokeinterface invokedynamic new newarray anewarray arraylength athrow "
        "checkcast instanceof monitorenter monitorexit wide multianewarray ifnull ifnonnull goto_w";
    static const auto names = inOrder | std::views::split(' ') |
                              std::views::transform([](auto word) { return Name{word}; }) |
                              std::ranges::to<std::vector>();
    return names;
}

/// The type that a letter of a mnemonic stands for.
Type typeFor(char letter) {
    constexpr std::array types{Type::Int,       Type::Long, Type::Float, Type::Double,
                               Type::Reference, Type::Byte, Type::Char,  Type::Short};
    const std::size_t found = Name{"ilfdabcs"}.find(letter);
    return found != Name::npos ? types[found] : Type::Reference;
}

template <class Value, std::size_t Size>
std::optional<Value> lookUp(const std::array<std::pair<Name, Value>, Size>& table, Name word) {
    const auto found = std::ranges::find(table, word, &std::pair<Name, Value>::first);
    return found != table.end() ? std::optional{found->second} : std::nullopt;
}

constexpr auto computations = std::to_array<std::pair<Name, Op>>({{"add", Op::Add},
                                                                  {"sub", Op::Subtract},
                                                                  {"mul", Op::Multiply},
                                                                  {"div", Op::Divide},
                                                                  {"rem", Op::Remainder},
                                                                  {"shl", Op::ShiftLeft},
                                                                  {"shr", Op::ShiftRight},
                                                                  {"ushr", Op::ShiftRightUnsigned},
                                                                  {"and", Op::And},
                                                                  {"or", Op::Or},
                                                                  {"xor", Op::Xor}});

constexpr auto conditions = std::to_array<std::pair<Name, Condition>>({{"eq", Condition::Equal},
                                                                       {"ne", Condition::NotEqual},
                                                                       {"lt", Condition::Less},
                                                                       {"ge", Condition::GreaterOrEqual},
                                                                       {"gt", Condition::Greater},
                                                                       {"le", Condition::LessOrEqual}});

/// Those that follow a type's letter, and need nothing more.
constexpr auto typedActions = std::to_array<std::pair<Name, Action>>({{"aload", Action::LoadElement},
                                                                      {"astore", Action::StoreElement},
                                                                      {"neg", Action::Negate},
                                                                      {"return", Action::Return}});

constexpr auto plainActions = std::to_array<std::pair<Name, Action>>({{"nop", Action::Nothing},
                                                                      {"aconst_null", Action::Push},
                                                                      {"swap", Action::Swap},
                                                                      {"return", Action::Return},
                                                                      {"arraylength", Action::ArrayLength},
                                                                      {"athrow", Action::Throw},
                                                                      {"monitorenter", Action::MonitorEnter},
                                                                      {"monitorexit", Action::MonitorExit}});

constexpr auto actionsOnConstants =
    std::to_array<std::pair<Name, Action>>({{"getstatic", Action::GetStatic},
                                            {"putstatic", Action::PutStatic},
                                            {"getfield", Action::GetField},
                                            {"putfield", Action::PutField},
                                            {"invokevirtual", Action::InvokeVirtual},
                                            {"invokespecial", Action::InvokeSpecial},
                                            {"invokestatic", Action::InvokeStatic},
                                            {"invokeinterface", Action::InvokeInterface},
                                            {"invokedynamic", Action::InvokeDynamic},
                                            {"new", Action::New},
                                            {"anewarray", Action::NewArray},
                                            {"multianewarray", Action::NewArray},
                                            {"checkcast", Action::CheckCast},
                                            {"instanceof", Action::InstanceOf}});

/// Mnemonics are regular enough to decode by: `iload_2` is a load, of an int, from slot 2.
class Decoder {
public:
    Decoder(const CodeAttribute& code, const ConstantPool& pool, const std::function<Name(std::string)>& keep)
        : in_{code.bytes}, pool_{pool}, keep_{keep} {}

    [[nodiscard]] bool atEnd() const { return in_.atEnd(); }

    /// Its targets are still offsets.
    Step next() {
        step_ = {.offset = static_cast<std::uint32_t>(in_.offset())};
        word_ = mnemonic();
        wide_ = word_ == "wide";
        step_.mnemonic = word_ = wide_ ? mnemonic() : word_;
        if (!local() && (wide_ || !(plain() || withConstant() || push() || jump() || shuffle() || typed()))) {
            throw Unlinkable{"it uses the bytecode " + std::string{word_} +
                             " as javac has not since Java 6; compile it again"};
        }
        return std::move(step_);
    }

private:
    Name mnemonic() {
        const std::uint8_t opcode = in_.u1();
        require(opcode < mnemonics().size(), "a method has a byte that is no instruction; compile it again");
        return mnemonics()[opcode];
    }

    bool is(Action action, Type type = Type::Reference) {
        step_.action = action;
        step_.type = type;
        return true;
    }

    [[nodiscard]] int lastDigit() const { return word_.back() - '0'; }

    bool local() {
        const Name rest = word_.substr(1);
        if (!rest.starts_with("load") && !rest.starts_with("store") && word_ != "iinc") {
            return false;
        }
        if (word_.contains('_')) {
            step_.operand = lastDigit();
        } else {
            step_.operand = wide_ ? in_.u2() : in_.u1();
        }
        if (word_ == "iinc") {
            step_.constant = Constant::ofInt(wide_ ? in_.s2() : in_.s1());
            return is(Action::Increment, Type::Int);
        }
        return is(rest.starts_with("load") ? Action::LoadLocal : Action::StoreLocal, typeFor(word_[0]));
    }

    bool plain() {
        if (word_ == "newarray") {
            const std::size_t primitive = in_.u1() - std::size_t{4};
            require(primitive < primitives.size() - 1, "newarray is of no known type; compile it again");
            step_.constant = Constant::ofClass(keep_({'[', primitives[primitive].letter}));
            step_.operand = 1;
            return is(Action::NewArray);
        }
        const std::optional<Action> action = lookUp(plainActions, word_);
        return action && is(*action);
    }

    bool withConstant() {
        using enum Constant::Kind;
        const std::optional<Action> action = lookUp(actionsOnConstants, word_);
        if (!action) {
            return false;
        }
        const std::uint16_t index = in_.u2();
        if (*action <= Action::PutField) {
            step_.constant = pool_.at(index, {Field});
        } else if (*action <= Action::InvokeInterface) {
            step_.constant = pool_.at(index, {Method, InterfaceMethod});
        } else {
            step_.constant = pool_.at(index, {*action == Action::InvokeDynamic ? CallSite : Class});
        }
        if (*action == Action::InvokeInterface || *action == Action::InvokeDynamic) {
            in_.u2();
        } else if (word_ == "anewarray") {
            step_.constant.owner = keep_('[' + descriptorOf(step_.constant.owner));
            checkClassName(step_.constant.owner);
            step_.operand = 1;
        } else if (*action == Action::NewArray) {
            step_.operand = in_.u1();
        }
        return is(*action);
    }

    bool push() {
        using enum Constant::Kind;
        if (word_.starts_with("ldc")) {
            step_.constant = pool_.loadable(word_ == "ldc" ? in_.u1() : in_.u2());
        } else if (word_.ends_with("ipush")) {
            step_.constant = Constant::ofInt(word_ == "bipush" ? in_.s1() : in_.s2());
        } else if (word_.starts_with("iconst")) {
            step_.constant = Constant::ofInt(word_.ends_with("m1") ? -1 : lastDigit());
        } else if (word_.starts_with("lconst")) {
            step_.constant = {.kind = Long, .number = lastDigit()};
        } else if (word_.starts_with("fconst")) {
            step_.constant = {.kind = Float,
                              .number = std::bit_cast<std::int32_t>(static_cast<float>(lastDigit()))};
        } else if (word_.starts_with("dconst")) {
            step_.constant = {.kind = Double,
                              .number = std::bit_cast<std::int64_t>(static_cast<double>(lastDigit()))};
        } else {
            return false;
        }
        return is(Action::Push);
    }

    [[nodiscard]] std::uint32_t away(std::int32_t distance) const {
        return step_.offset + static_cast<std::uint32_t>(distance);
    }

    bool jump() {
        if (word_.ends_with("switch")) {
            readCases();
            return is(Action::Switch, Type::Int);
        }
        if (!word_.starts_with("if") && !word_.starts_with("goto")) {
            return false;
        }
        step_.target = away(word_ == "goto_w" ? in_.s4() : in_.s2());
        if (word_.ends_with("null")) {
            step_.condition = word_ == "ifnull" ? Condition::Equal : Condition::NotEqual;
            return is(Action::IfZero);
        }
        const std::optional<Condition> condition = lookUp(conditions, word_.substr(word_.size() - 2));
        step_.condition = condition.value_or(Condition::Equal);
        if (!condition) {
            return is(Action::Goto);
        }
        return word_[2] == '_' ? is(Action::If, typeFor(word_[3])) : is(Action::IfZero, Type::Int);
    }

    void readCases() {
        in_.take((4 - (in_.offset() % 4)) % 4);
        step_.target = away(in_.s4());
        const bool table = word_ == "tableswitch";
        const std::int64_t first = table ? in_.s4() : 1;
        const std::int64_t last = in_.s4();
        for (std::int64_t next = first; next <= last; ++next) {
            const auto key = table ? static_cast<std::int32_t>(next) : in_.s4();
            require(step_.cases.empty() || step_.cases.back().first < key,
                    "a switch's cases are out of order");
            step_.cases.emplace_back(key, away(in_.s4()));
        }
    }

    bool shuffle() {
        if (!word_.starts_with("pop") && !word_.starts_with("dup")) {
            return false;
        }
        step_.operand = word_.substr(3).starts_with('2') ? 2 : 1;
        step_.under = word_.contains('x') ? lastDigit() : 0;
        return is(word_.starts_with("pop") ? Action::Drop : Action::Duplicate);
    }

    bool typed() {
        const Name rest = word_.substr(1);
        const Type type = typeFor(word_[0]);
        if (const std::optional<Op> op = lookUp(computations, rest)) {
            step_.op = *op;
            return is(Action::Compute, type);
        }
        if (rest.starts_with("cmp")) {
            step_.operand = rest.ends_with('g') ? 1 : -1;
            return is(Action::Compare, type);
        }
        if (rest.starts_with('2')) {
            step_.from = type;
            return is(Action::Convert, typeFor(rest[1]));
        }
        const std::optional<Action> action = lookUp(typedActions, rest);
        step_.withValue = true;
        return action && is(*action, type);
    }

    ByteReader in_;
    const ConstantPool& pool_;
    const std::function<Name(std::string)>& keep_;
    Step step_;
    Name word_;
    bool wide_ = false;
};

template <class Number> std::string numberText(Number number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number).ptr};
}

std::string constantText(const Constant& constant) {
    using enum Constant::Kind;
    switch (constant.kind) {
    case Float: return numberText(std::bit_cast<float>(static_cast<std::int32_t>(constant.number)));
    case Double: return numberText(std::bit_cast<double>(constant.number));
    case Class: return shortName(descriptorOf(constant.owner));
    case String: return '"' + std::string{constant.name} + '"';
    case Field:
    case Method:
    case InterfaceMethod: return describeMember(constant.owner, constant.name, constant.descriptor);
    case CallSite: return std::string{constant.name};
    default: return numberText(constant.number);
    }
}

} // namespace

Body decode(const CodeAttribute& code, const ConstantPool& pool,
            const std::function<Name(std::string)>& keep) {
    Body body{{}, code.handlers, code.maxLocals, code.maxStack, code.locals};
    auto line = code.lines.begin();
    for (Decoder decoder{code, pool, keep}; !decoder.atEnd();) {
        Step& step = body.steps.emplace_back(decoder.next());
        while (line != code.lines.end() && line + 1 != code.lines.end() && line[1].first <= step.offset) {
            ++line;
        }
        step.line = line != code.lines.end() ? line->second : 0;
    }
    const auto toStep = [&](std::uint32_t& place) {
        const auto found = std::ranges::lower_bound(body.steps, place, {}, &Step::offset);
        require(found != body.steps.end() && found->offset == place,
                "a jump or a handler leads to where no instruction starts; compile it again");
        place = static_cast<std::uint32_t>(found - body.steps.begin());
    };
    for (Step& step : body.steps) {
        Step::forEachTarget(step, toStep);
    }
    for (Handler& handler : body.handlers) {
        toStep(handler.start);
        toStep(handler.target);
        if (handler.end == code.bytes.size()) {
            handler.end = static_cast<std::uint32_t>(body.steps.size());
        } else {
            toStep(handler.end);
        }
    }
    return body;
}

std::string describe(const Step& step, const Body& body) {
    std::string text{step.mnemonic};
    if (step.action >= Action::LoadLocal && step.action <= Action::Increment && !text.contains('_')) {
        text += ' ' + numberText(step.operand);
    }
    if (step.action == Action::Switch) {
        text += ' ' + numberText(step.cases.size()) + " cases, or";
    }
    if (step.jumps()) {
        text += ' ' + numberText(body.steps[step.target].offset);
    } else if (step.constant.kind != Constant::Kind::Null && !text.contains("const")) {
        text += ' ' + constantText(step.constant);
    }
    return text;
}

} // namespace stillpoint::java
