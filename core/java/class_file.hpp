// A class file, taken apart as chapter 4 of the JVM specification says.
//
// Everything that is an index into the constant pool there is the constant itself here. Names are views
// of the file's bytes, which must outlive them.
#pragma once

#include "core/java/descriptors.hpp"

#include <optional>

namespace stillpoint::java {

namespace flag {
inline constexpr std::uint16_t isPublic = 0x1;
inline constexpr std::uint16_t isPrivate = 0x2;
inline constexpr std::uint16_t isProtected = 0x4;
inline constexpr std::uint16_t isStatic = 0x8;
inline constexpr std::uint16_t isFinal = 0x10;
inline constexpr std::uint16_t isSynchronized = 0x20;
inline constexpr std::uint16_t isVolatile = 0x40;
inline constexpr std::uint16_t isNative = 0x100;
inline constexpr std::uint16_t isInterface = 0x200;
inline constexpr std::uint16_t isAbstract = 0x400;
inline constexpr std::uint16_t isEnum = 0x4000;
} // namespace flag

struct Flags {
    std::uint16_t bits = 0;

    [[nodiscard]] bool has(unsigned any) const { return (bits & any) != 0; }
};

struct Constant {
    /// Numbered as their tags are.
    enum class Kind : std::uint8_t {
        Null = 0,
        Text = 1,
        Int = 3,
        Float = 4,
        Long = 5,
        Double = 6,
        Class = 7,
        String = 8,
        Field = 9,
        Method = 10,
        InterfaceMethod = 11,
        NameAndType = 12,
        Handle = 15,
        MethodType = 16,
        Dynamic = 17,
        CallSite = 18,
        Module = 19,
        Package = 20,
    };

    Kind kind = Kind::Null;
    Name owner; ///< a class, or a member's
    Name name;  ///< a member's, or the text of a string
    Name descriptor;
    std::int64_t number = 0; ///< a number's bits, a handle's kind, or which bootstrap method

    static Constant ofInt(std::int64_t value) { return {.kind = Kind::Int, .number = value}; }
    static Constant ofClass(Name name) { return {.kind = Kind::Class, .owner = name}; }
};

class ConstantPool {
public:
    /// Throws Unlinkable unless there is such a constant, and it is of one of these kinds.
    [[nodiscard]] const Constant& at(std::size_t index, std::initializer_list<Constant::Kind> kinds) const;
    [[nodiscard]] Name text(std::size_t index) const { return at(index, {Constant::Kind::Text}).name; }
    [[nodiscard]] Name className(std::size_t index) const { return at(index, {Constant::Kind::Class}).owner; }
    /// What `ldc` can push, or a bootstrap method be given.
    [[nodiscard]] const Constant& loadable(std::size_t index) const;

    std::vector<Constant> constants;
};

/// From `start` up to `end`, which are offsets in a class file and places among steps afterwards.
struct Handler {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
    std::uint32_t target = 0;
    Name catches; ///< empty for anything
};

struct LocalName {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
    Name name;
    std::uint32_t slot = 0;
};

struct CodeAttribute {
    std::uint32_t maxStack = 0;
    std::uint32_t maxLocals = 0;
    std::string_view bytes;
    std::vector<Handler> handlers;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> lines; ///< from an offset on
    std::vector<LocalName> locals;
};

struct Member {
    Flags flags;
    Name name;
    Name descriptor;
    std::optional<Constant> value;
    std::optional<CodeAttribute> code;
};

struct Bootstrap {
    Constant method;
    std::vector<Constant> arguments;
};

struct ClassFile {
    /// Throws Unlinkable.
    static ClassFile read(std::string_view bytes);

    ConstantPool pool;
    Flags flags;
    Name name;
    Name superclass;
    std::vector<Name> interfaces;
    std::vector<Member> fields;
    std::vector<Member> methods;
    std::vector<Bootstrap> bootstraps;
    Name sourceFile;
    std::optional<Name> innerName; ///< if it is nested; empty if it is anonymous
};

} // namespace stillpoint::java
