#include "core/java/initialisers.hpp"

#include "core/java/code_writer.hpp"

#include <algorithm>

namespace stillpoint::java {

namespace {

/// A class initialises those of its interfaces that have default methods, each after the ones that it extends.
void gatherInterfaces(const Class& type, ClassTable& classes, std::vector<Class*>& into) {
    for (const Name name : type.file.interfaces) {
        if (Class& implemented = classes.load(name); !std::ranges::contains(into, &implemented)) {
            gatherInterfaces(implemented, classes, into);
            into.push_back(&implemented);
        }
    }
}

std::vector<Class*> comingFirst(const Class& type, ClassTable& classes) {
    std::vector<Class*> first;
    if (!type.isInterface() && type.superclass != nullptr) {
        gatherInterfaces(type, classes, first);
        std::erase_if(first, [](const Class* implemented) {
            return std::ranges::none_of(implemented->methods, [](const MethodEntry& method) {
                return !method.flags.has(flag::isAbstract | flag::isStatic);
            });
        });
        first.insert(first.begin(), type.superclass);
    }
    std::erase_if(first, [&](Class* other) { return initialiserOf(*other, classes) == nullptr; });
    return first;
}

} // namespace

MethodEntry* initialiserOf(Class& type, ClassTable& classes) {
    if (type.initialiser) {
        return *type.initialiser;
    }
    const std::vector<Class*> first = comingFirst(type, classes);
    MethodEntry* own = type.declared("<clinit>", "()V");
    if (own == nullptr && first.empty()) {
        return type.initialiser.emplace(nullptr);
    }
    CodeWriter code{classes, "()V", true};
    const auto call = [&](Name name, const char* descriptor) {
        code.add({.action = Action::InvokeStatic,
                  .constant = {.kind = Constant::Kind::Method, .descriptor = descriptor},
                  .callee = classes.load("stillpoint/Classes").declared(name, descriptor)});
    };
    const auto initialise = [&] {
        for (const Class* other : first) {
            code.add(Action::Initialise, Constant::ofClass(other->name()));
        }
        if (own != nullptr) {
            code.add({.action = Action::InvokeStatic, .constant = {.descriptor = "()V"}, .callee = own});
        }
    };
    code.push(type.id);
    call("begin", "(I)Z");
    code.unless({.action = Action::IfZero, .type = Type::Int}, [&] {
        code.attempt(initialise, [&] {
            code.push(type.id).add(Action::Swap);
            call("fail", "(ILjava/lang/Throwable;)V");
        });
        code.push(type.id);
        call("end", "(I)V");
    });
    return type.initialiser.emplace(&code.leave().finishIn(type, "<initialise>"));
}

} // namespace stillpoint::java
