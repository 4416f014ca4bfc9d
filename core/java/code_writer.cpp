#include "core/java/code_writer.hpp"

#include <algorithm>

namespace stillpoint::java {

CodeWriter::CodeWriter(ClassTable& classes, Name descriptor, bool isStatic)
    : classes_{classes}, descriptor_{descriptor}, signature_{descriptor}, isStatic_{isStatic} {
    constexpr std::uint32_t ample = 600;
    body_.maxStack = ample;
    body_.maxLocals = isStatic ? 0 : 1;
    for (const Name type : signature_.parameters) {
        slots_.push_back(static_cast<std::int32_t>(body_.maxLocals));
        body_.maxLocals += wordsOf(typeOf(type));
    }
}

CodeWriter& CodeWriter::add(Step step) {
    body_.steps.push_back(std::move(step));
    return *this;
}

CodeWriter& CodeWriter::drop(Name descriptor) {
    return descriptor == "V" ? *this
                             : add({.action = Action::Drop,
                                    .operand = static_cast<std::int32_t>(wordsOf(typeOf(descriptor)))});
}

CodeWriter& CodeWriter::parameter(std::size_t index) {
    return add({.action = Action::LoadLocal,
                .type = widened(typeOf(signature_.parameters[index])),
                .operand = slots_[index]});
}

CodeWriter& CodeWriter::member(Action action, Name owner, Name name, std::string descriptor) {
    return add(action, {.kind = action <= Action::PutField ? Constant::Kind::Field : Constant::Kind::Method,
                        .owner = owner,
                        .name = name,
                        .descriptor = classes_.keep(std::move(descriptor))});
}

CodeWriter& CodeWriter::construct(Name className) {
    return add(Action::New, Constant::ofClass(className))
        .duplicate()
        .member(Action::InvokeSpecial, className, "<init>", "()V");
}

CodeWriter& CodeWriter::convert(Name from, Name to) {
    if (from == to || to == "V") {
        return from == to ? *this : drop(from);
    }
    const Primitive* given = primitiveOf(from);
    const Primitive* wanted = primitiveOf(to);
    if (given != nullptr && wanted != nullptr) {
        return widened(given->type) == widened(wanted->type)
                   ? *this
                   : add({.action = Action::Convert, .type = wanted->type, .from = widened(given->type)});
    }
    if (given != nullptr) {
        return member(Action::InvokeStatic, given->box, "valueOf",
                      '(' + std::string{from} + ')' + descriptorOf(given->box));
    }
    if (wanted == nullptr) {
        return classNameOf(to) == objectClass ? *this
                                              : add(Action::CheckCast, Constant::ofClass(classNameOf(to)));
    }
    const auto* own = std::ranges::find(primitives, classNameOf(from), &Primitive::box);
    const Primitive& boxed = own != primitives.end() ? *own : *wanted;
    // What is only known to be an object may be a narrower number's box.
    const Name box = boxed.type == Type::Boolean || boxed.type == Type::Char ? boxed.box : "java/lang/Number";
    add(Action::CheckCast, Constant::ofClass(box));
    member(Action::InvokeVirtual, box, classes_.keep(std::string{boxed.name} + "Value"),
           {'(', ')', boxed.letter});
    return convert({&boxed.letter, 1}, to);
}

CodeWriter& CodeWriter::leave() {
    return add({.action = Action::Return,
                .type = widened(typeOf(signature_.result)),
                .withValue = signature_.returns()});
}

CodeWriter& CodeWriter::unless(Step test, const std::function<void()>& write) {
    const std::uint32_t at = here();
    add(std::move(test));
    write();
    body_.steps[at].target = here();
    return *this;
}

CodeWriter& CodeWriter::attempt(const std::function<void()>& write, const std::function<void()>& handle) {
    const std::uint32_t start = here();
    write();
    body_.handlers.push_back({start, here(), here() + 1});
    return unless({.action = Action::Goto}, handle);
}

MethodEntry& CodeWriter::finishIn(Class& owner, Name name) {
    const Flags flags{static_cast<std::uint16_t>(flag::isPublic | (isStatic_ ? flag::isStatic : 0))};
    return owner.methods.emplace_back(Member{flags, name, descriptor_}, &owner, finish());
}

} // namespace stillpoint::java
