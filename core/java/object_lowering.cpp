#include "core/java/object_lowering.hpp"

#include "core/java/byte_reader.hpp"
#include "core/java/call_sites.hpp"
#include "core/java/initialisers.hpp"
#include "core/java/intrinsics.hpp"

namespace stillpoint::java {

Operand operandFor(const Constant& constant) {
    switch (constant.kind) {
    case Constant::Kind::Int: return {.type = Type::Int, .constant = constant.number};
    case Constant::Kind::Long: return {.type = Type::Long, .constant = constant.number};
    case Constant::Kind::Float: return {.type = Type::Float, .constant = constant.number};
    case Constant::Kind::Double: return {.type = Type::Double, .constant = constant.number};
    default: return {.type = Type::Reference};
    }
}

void ObjectLowering::lower(const Step& step) {
    switch (step.action) {
    case Action::LoadElement:
    case Action::StoreElement: accessElement(step); break;
    case Action::GetStatic:
    case Action::PutStatic:
    case Action::GetField:
    case Action::PutField: accessField(step); break;
    case Action::New: {
        Class& type = classNamed(step.constant.owner);
        require(!type.file.flags.has(flag::isAbstract | flag::isInterface),
                "it makes an instance of an abstract class");
        initialise(type);
        out_.push({Type::Reference, allocate(type, noVariable)});
        break;
    }
    case Action::NewArray: makeArray(step); break;
    case Action::ArrayLength: {
        const VariableId array = out_.popVariable();
        checkNotNull(array);
        out_.emitAndPush({.op = Op::Load, .a = array, .index = lengthOffset, .type = Type::Int}, Type::Int);
        break;
    }
    case Action::CheckCast:
    case Action::InstanceOf: testClass(step); break;
    case Action::MonitorExit: out_.emit({.op = Op::MonitorExit, .a = out_.popVariable()}); break;
    case Action::MonitorEnter:
    case Action::Throw: {
        const VariableId object = out_.popVariable();
        checkNotNull(object);
        out_.emit({.op = step.action == Action::Throw ? Op::Throw : Op::MonitorEnter, .a = object});
        break;
    }
    case Action::Initialise: initialise(linkage_.classes.load(step.constant.owner)); break;
    default: invoke(step); break;
    }
}

void ObjectLowering::failIf(Instruction test, Name thrower, std::vector<VariableId> arguments) {
    out_.failIf(std::move(test), helper("Checks", thrower), std::move(arguments));
}

void ObjectLowering::checkNotNull(VariableId object) {
    if (out_.notNull.insert(object).second) {
        failIf({.a = object, .type = Type::Reference, .condition = Condition::Equal}, "nullPointer");
    }
}

void ObjectLowering::pushObject(const Constant& constant) {
    if (constant.kind == Constant::Kind::Class) {
        const VariableId type = number(classNamed(constant.owner).id);
        out_.emitAndPush({.op = Op::Call, .index = helper("Classes", "mirror"), .arguments = {type}},
                         Type::Reference);
        return;
    }
    // A literal is made when it is first used.
    const StaticId slot = linkage_.literalFor(constant.name);
    const VariableId text = out_.scratch(Type::Reference);
    const Label made = out_.newLabel();
    out_.emit({.op = Op::GetStatic, .result = text, .index = slot});
    out_.emitFree({.op = Op::Branch,
                   .a = text,
                   .index = made,
                   .type = Type::Reference,
                   .condition = Condition::NotEqual});
    out_.emitFree({.op = Op::Call,
                   .result = text,
                   .index = helper("Literals", "resolve"),
                   .arguments = {number(slot), number(linkage_.textFor(decodeText(constant.name)))}});
    out_.bind(made);
    out_.push({Type::Reference, text});
    out_.notNull.insert(text);
}

void ObjectLowering::initialise(Class& type) {
    MethodEntry* initialiser = initialiserOf(type, linkage_.classes);
    if (initialiser == nullptr || !out_.initialised.insert(type.id).second) {
        return;
    }
    const VariableId state = out_.scratch(Type::Long);
    const Label ready = out_.newLabel();
    out_.emitFree({.op = Op::LoadStatic, .result = state, .index = linkage_.stateOf(type)});
    out_.emitFree({.op = Op::Branch, .a = state, .index = ready, .value = 1, .condition = Condition::Equal});
    out_.emitFree({.op = Op::Call, .index = linkage_.idOf(*initialiser)});
    out_.bind(ready);
}

void ObjectLowering::accessElement(const Step& step) {
    const VariableId value = step.action == Action::StoreElement ? out_.popVariable() : noVariable;
    const VariableId index = out_.popVariable();
    const VariableId array = out_.popVariable();
    checkNotNull(array);
    failIf({.a = array, .b = index, .condition = Condition::OutOfBounds}, "badIndex", {array, index});
    Instruction access{
        .op = Op::Load, .a = array, .b = index, .c = value, .index = firstElementOffset, .type = step.type};
    if (value == noVariable) {
        out_.emitAndPush(access, step.type);
        return;
    }
    if (step.type == Type::Reference) {
        failIf({.a = array, .b = value, .condition = Condition::CannotHold}, "arrayStore", {value});
    }
    access.op = Op::Store;
    out_.emit(access);
}

void ObjectLowering::accessField(const Step& step) {
    const FieldEntry& field = linkage_.classes.resolveField(step.constant, host_);
    const bool reads = step.action == Action::GetStatic || step.action == Action::GetField;
    const bool isStatic = step.action <= Action::PutStatic;
    require(isStatic == field.flags.has(flag::isStatic),
            "a field has become static, or ceased to be; compile it again");
    require(reads || !field.flags.has(flag::isFinal) || field.owner == &host_,
            "it sets another class's final field");
    const bool isVolatile = field.flags.has(flag::isVolatile);
    if (isStatic) {
        accessStatic(field, reads);
    } else {
        const VariableId value = reads ? noVariable : out_.popVariable();
        const VariableId object = out_.popVariable();
        checkNotNull(object);
        const Instruction access{.op = reads ? Op::Load : Op::Store,
                                 .a = object,
                                 .c = value,
                                 .index = field.offset,
                                 .type = typeOf(field.descriptor),
                                 .name = linkage_.nameFor(field.name),
                                 .isVolatile = isVolatile};
        reads ? out_.emitAndPush(access, access.type) : out_.emit(access);
    }
    if (isVolatile && !reads) {
        out_.emitFree({.op = Op::Fence});
    }
}

void ObjectLowering::accessStatic(const FieldEntry& field, bool reads) {
    const Type type = widened(typeOf(field.descriptor));
    if (reads && field.value) {
        const bool text = field.value->kind == Constant::Kind::String;
        require(text ? classNameOf(field.descriptor) == stringClass : operandFor(*field.value).type == type,
                "a constant is not of its field's type");
        text ? pushObject(*field.value) : out_.push(operandFor(*field.value));
        return;
    }
    initialise(*field.owner);
    Instruction access{
        .index = linkage_.slotOf(field), .type = type, .isVolatile = field.flags.has(flag::isVolatile)};
    if (reads) {
        access.op = type == Type::Reference ? Op::GetStatic : Op::LoadStatic;
        out_.emitAndPush(access, type);
    } else {
        access.op = type == Type::Reference ? Op::PutStatic : Op::StoreStatic;
        access.a = out_.popVariable();
        out_.emit(access);
    }
}

void ObjectLowering::invoke(const Step& step) {
    if (step.callee != nullptr || step.action == Action::InvokeDynamic) {
        MethodEntry& method =
            step.callee != nullptr ? *step.callee : writeCallSite(step.constant, host_, linkage_.classes);
        require(method.flags.has(flag::isStatic), "a class's initialiser is not static");
        call({.index = linkage_.idOf(method)}, method);
        return;
    }
    MethodEntry& method = linkage_.classes.resolveMethod(step.constant, host_);
    require((step.action == Action::InvokeStatic) == method.flags.has(flag::isStatic),
            "a method has become static, or ceased to be; compile it again");
    if (step.action == Action::InvokeStatic) {
        if (!lowerIntrinsic(method, out_)) {
            initialise(*method.owner);
            call({.index = linkage_.idOf(method)}, method);
        }
        return;
    }
    Operand& receiver = out_.stack().end()[-1 - std::ssize(Signature{method.descriptor}.parameters)];
    const VariableId object = receiver.variable = out_.variableFor(receiver);
    checkNotNull(object);
    Class& named = classNamed(step.constant.owner);
    if (named.isInterface()) {
        failIf({.a = object, .value = named.id, .condition = Condition::NotInstance}, "abstractMethod");
    }
    if (step.action != Action::InvokeSpecial && method.isVirtual()) {
        call({.a = object, .index = linkage_.selectorFor(named, method)}, method);
    } else {
        call({.index = linkage_.idOf(method)}, method);
    }
}

void ObjectLowering::call(Instruction instruction, const MethodEntry& method) {
    const Signature signature{method.descriptor};
    instruction.op = Op::Call;
    instruction.arguments =
        out_.popVariables(signature.parameters.size() + (method.flags.has(flag::isStatic) ? 0 : 1));
    signature.returns() ? out_.emitAndPush(instruction, typeOf(signature.result)) : out_.emit(instruction);
}

VariableId ObjectLowering::allocate(Class& type, VariableId length) {
    linkage_.instantiate(type);
    const VariableId object = out_.scratch(Type::Reference);
    out_.emit({.op = Op::New, .result = object, .a = length, .index = type.id});
    failIf({.a = object, .type = Type::Reference, .condition = Condition::Equal}, "outOfMemory");
    out_.notNull.insert(object);
    return object;
}

void ObjectLowering::makeArray(const Step& step) {
    Class& type = classNamed(step.constant.owner);
    const std::vector<VariableId> lengths = out_.popVariables(step.operand);
    for (const VariableId length : lengths) {
        failIf({.a = length, .type = Type::Int, .condition = Condition::Less}, "negativeSize", {length});
    }
    if (lengths.size() == 1) {
        out_.push({Type::Reference, allocate(type, lengths.front())});
        return;
    }
    const VariableId all = allocate(classNamed("[I"), number(step.operand));
    for (std::int64_t index = 0; const VariableId length : lengths) {
        out_.emitFree({.op = Op::Store,
                       .a = all,
                       .b = number(index++),
                       .c = length,
                       .index = firstElementOffset,
                       .type = Type::Int});
    }
    out_.emitAndPush(
        {.op = Op::Call, .index = helper("ArraySupport", "multiArray"), .arguments = {number(type.id), all}},
        Type::Reference);
}

void ObjectLowering::testClass(const Step& step) {
    const ClassId type = classNamed(step.constant.owner).id;
    const VariableId object = out_.popVariable();
    const bool casts = step.action == Action::CheckCast;
    // For a cast, that is the class to complain of.
    const VariableId answer = number(casts ? type : 0);
    const Label done = out_.newLabel();
    const Instruction test{
        .op = Op::Branch, .a = object, .index = done, .value = type, .condition = Condition::NotInstance};
    out_.emit({.op = Op::Branch,
               .a = object,
               .index = done,
               .type = Type::Reference,
               .condition = Condition::Equal});
    if (casts) {
        failIf(test, "classCast", {object, answer});
    } else {
        out_.emitFree(test);
        out_.emitFree({.op = Op::Constant, .result = answer, .value = 1, .type = Type::Int});
    }
    out_.bind(done);
    out_.push(casts ? Operand{Type::Reference, object} : Operand{Type::Int, answer});
}

} // namespace stillpoint::java
