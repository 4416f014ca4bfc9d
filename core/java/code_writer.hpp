#pragma once

#include "core/java/class_table.hpp"

namespace stillpoint::java {

/// Writes a static or an instance method in steps. They are checked and lowered as a class file's are.
class CodeWriter {
public:
    CodeWriter(ClassTable& classes, Name descriptor, bool isStatic);

    [[nodiscard]] const Signature& signature() const { return signature_; }

    CodeWriter& add(Step step);
    CodeWriter& add(Action action, const Constant& constant = {}) {
        return add({.action = action, .constant = constant});
    }
    CodeWriter& push(std::int64_t number) { return add(Action::Push, Constant::ofInt(number)); }
    CodeWriter& push(Name text) { return add(Action::Push, {.kind = Constant::Kind::String, .name = text}); }
    CodeWriter& duplicate() { return add({.action = Action::Duplicate, .operand = 1}); }
    /// A value of that descriptor, if it is not void.
    CodeWriter& drop(Name descriptor);
    CodeWriter& self() { return add({.action = Action::LoadLocal}); }
    CodeWriter& parameter(std::size_t index);
    CodeWriter& member(Action action, Name owner, Name name, std::string descriptor);
    /// Makes an object with its class's plain constructor.
    CodeWriter& construct(Name className);
    /// Casts, boxes, unboxes or widens.
    CodeWriter& convert(Name from, Name to);
    CodeWriter& leave();

    /// Writes what is run only if the test does not jump.
    CodeWriter& unless(Step test, const std::function<void()>& write);
    /// What `handle` writes starts with the exception on the stack.
    CodeWriter& attempt(const std::function<void()>& write, const std::function<void()>& handle);

    [[nodiscard]] Body finish() { return std::move(body_); }
    /// Adds it to the class.
    MethodEntry& finishIn(Class& owner, Name name);

private:
    [[nodiscard]] std::uint32_t here() const { return static_cast<std::uint32_t>(body_.steps.size()); }

    ClassTable& classes_;
    Name descriptor_;
    Signature signature_;
    bool isStatic_;
    std::vector<std::int32_t> slots_; ///< by parameter
    Body body_;
};

} // namespace stillpoint::java
