// How class files spell types and text.
//
// A descriptor is a letter for a primitive type, `Ljava/lang/String;` for a class, or `[` and another
// descriptor for an array. A class's name is `java/lang/String`; an array class's is its descriptor.
#pragma once

#include "core/code/instruction.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace stillpoint::java {

using Name = std::string_view;

inline constexpr Name objectClass = "java/lang/Object";
inline constexpr Name stringClass = "java/lang/String";
inline constexpr Name throwableClass = "java/lang/Throwable";

/// In the order of their classes, which are a program's first.
struct Primitive {
    char letter;
    Name name;
    Name box;
    Type type;
};
inline constexpr std::array<Primitive, 9> primitives{{{'Z', "boolean", "java/lang/Boolean", Type::Boolean},
                                                      {'C', "char", "java/lang/Character", Type::Char},
                                                      {'F', "float", "java/lang/Float", Type::Float},
                                                      {'D', "double", "java/lang/Double", Type::Double},
                                                      {'B', "byte", "java/lang/Byte", Type::Byte},
                                                      {'S', "short", "java/lang/Short", Type::Short},
                                                      {'I', "int", "java/lang/Integer", Type::Int},
                                                      {'J', "long", "java/lang/Long", Type::Long},
                                                      {'V', "void", "java/lang/Void", Type::Int}}};

/// Null if it is a class's or an array's.
[[nodiscard]] const Primitive* primitiveOf(Name descriptor);
[[nodiscard]] Type typeOf(Name descriptor);

/// What a variable holds it as.
constexpr Type widened(Type type) {
    return type >= Type::Boolean ? Type::Int : type;
}
/// On the operand stack, and among the locals.
constexpr std::uint32_t wordsOf(Type type) {
    return type == Type::Long || type == Type::Double ? 2 : 1;
}

[[nodiscard]] Name classNameOf(Name descriptor);
[[nodiscard]] std::string descriptorOf(Name className);
[[nodiscard]] Name packageOf(Name className);

// These throw Unlinkable if what they are given is malformed.

void checkClassName(Name name);
void checkDescriptor(Name descriptor);

struct Signature {
    explicit Signature(Name descriptor);

    [[nodiscard]] bool returns() const { return result != "V"; }

    std::vector<Name> parameters;
    Name result;
};

/// From the class file's own kind of UTF-8.
[[nodiscard]] std::u16string decodeText(std::string_view text);

// As a programmer writes them.

[[nodiscard]] std::string dotted(Name className);
/// Without its package: `String[]`.
[[nodiscard]] std::string shortName(Name descriptor);
/// `String.indexOf(char, int)`, or a field's `System.out`.
[[nodiscard]] std::string describeMember(Name owner, Name name, Name descriptor);

} // namespace stillpoint::java
