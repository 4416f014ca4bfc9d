#include "core/java/glue.hpp"

#include "core/java/byte_reader.hpp"
#include "core/java/code_writer.hpp"

namespace stillpoint::java {

namespace {

constexpr Name withArguments = "([Ljava/lang/String;)V";

bool canBeEntry(const MethodEntry& method) {
    return method.code && !method.name.contains('<') && !method.name.contains('$') &&
           (method.descriptor == withArguments || method.descriptor.starts_with("()"));
}

MethodEntry& findEntry(Class& type, const Launch& launch, ClassTable& classes) {
    if (MethodEntry* usual = classes.findMethod(type, launch.entry, withArguments)) {
        return *usual;
    }
    if (MethodEntry* plain = classes.findMethod(type, launch.entry, "()V")) {
        return *plain;
    }
    std::string others;
    for (MethodEntry& method : type.methods) {
        if (canBeEntry(method) && method.name == launch.entry) {
            return method;
        }
        others += canBeEntry(method) ? (others.empty() ? "" : ", ") + std::string{method.name} : "";
    }
    throw Unlinkable{dotted(type.name()) + " has no method " + launch.entry +
                         " that takes a String[] or nothing" +
                         (others.empty() ? "" : "; choose one of these as the entry: " + others),
                     type.fileName};
}

void callEntry(CodeWriter& code, const Launch& launch, Linkage& linkage) {
    Class& type = linkage.classes.load(launch.mainClass);
    MethodEntry& entry = findEntry(type, launch, linkage.classes);
    linkage.tables().entry = linkage.idOf(entry);
    const bool isStatic = entry.flags.has(flag::isStatic);
    if (!isStatic && type.declared("<init>", "()V") == nullptr) {
        throw Unlinkable{launch.entry + " is not static, so " + dotted(type.name()) +
                             " needs a constructor that takes nothing",
                         type.fileName};
    }
    isStatic ? code.add(Action::Initialise, Constant::ofClass(type.name())) : code.construct(type.name());
    if (entry.descriptor == withArguments) {
        code.parameter(0);
    }
    code.member(isStatic ? Action::InvokeStatic : Action::InvokeVirtual, type.name(), entry.name,
                std::string{entry.descriptor});
    code.drop(Signature{entry.descriptor}.result);
}

void enumConstants(CodeWriter& code, ClassTable& classes) {
    for (Class& type : classes.all()) {
        const std::string values = "()[" + descriptorOf(type.name());
        if (type.file.flags.has(flag::isEnum) && type.declared("values", values) != nullptr) {
            code.parameter(0).push(type.id).unless(
                {.action = Action::If, .type = Type::Int, .condition = Condition::NotEqual},
                [&] { code.member(Action::InvokeStatic, type.name(), "values", values).leave(); });
        }
    }
    code.add(Action::Push);
}

} // namespace

std::optional<Body> writeGlue(const MethodEntry& method, const Launch& launch, Linkage& linkage) {
    if (!method.owner->inLibrary ||
        (!method.flags.has(flag::isNative) && method.name != "desiredAssertionStatus")) {
        return std::nullopt;
    }
    CodeWriter code{linkage.classes, method.descriptor, method.flags.has(flag::isStatic)};
    if (method.name == "callEntry") {
        callEntry(code, launch, linkage);
    } else if (method.name == "callFinalize") {
        code.parameter(0).member(Action::InvokeVirtual, objectClass, "finalize", "()V");
    } else if (method.name == "enumConstants") {
        enumConstants(code, linkage.classes);
    } else {
        code.push(launch.assertions ? 1 : 0);
    }
    return code.leave().finish();
}

bool hasFinalizer(Class& type, ClassTable& classes) {
    const MethodEntry* method = type.isPrimitive ? nullptr : classes.findMethod(type, "finalize", "()V");
    // As in HotSpot, one that only returns does not count.
    return method != nullptr && method->code && method->code->bytes.size() > 1;
}

} // namespace stillpoint::java
