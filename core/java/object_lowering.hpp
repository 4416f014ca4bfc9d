#pragma once

#include "core/java/assembly.hpp"

namespace stillpoint::java {

/// Lowers the steps that involve objects and classes, with the checks that the JVM makes for them.
class ObjectLowering {
public:
    ObjectLowering(Assembly& out, Linkage& linkage, Class& host)
        : out_{out}, linkage_{linkage}, host_{host} {}

    void lower(const Step& step);
    /// A string or a class.
    void pushObject(const Constant& constant);
    void checkNotNull(VariableId object);
    /// Calls the method of that name in the library's `Checks` if the test holds.
    void failIf(Instruction test, Name thrower, std::vector<VariableId> arguments = {});

private:
    Class& classNamed(Name name) { return linkage_.classes.resolveClass(name, host_); }
    VariableId number(std::int64_t value) { return out_.variableFor({.constant = value}); }
    MethodId helper(Name className, Name name) { return linkage_.idOf(linkage_.helper(className, name)); }

    void initialise(Class& type);
    void accessElement(const Step& step);
    void accessField(const Step& step);
    void accessStatic(const FieldEntry& field, bool reads);
    void invoke(const Step& step);
    void call(Instruction instruction, const MethodEntry& method);
    VariableId allocate(Class& type, VariableId length);
    void makeArray(const Step& step);
    void testClass(const Step& step);

    Assembly& out_;
    Linkage& linkage_;
    Class& host_;
};

/// A number, or null.
[[nodiscard]] Operand operandFor(const Constant& constant);

} // namespace stillpoint::java
