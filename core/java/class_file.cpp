#include "core/java/class_file.hpp"

#include "core/java/byte_reader.hpp"

#include <algorithm>
#include <functional>

namespace stillpoint::java {

namespace {

class ClassParser {
    using enum Constant::Kind;

public:
    explicit ClassParser(std::string_view bytes) : in_{bytes} {}

    ClassFile parse() && {
        readHeader();
        readPool();
        file_.flags = {in_.u2()};
        file_.name = pool().className(in_.u2());
        if (const std::uint16_t superclass = in_.u2(); superclass != 0) {
            file_.superclass = pool().className(superclass);
        }
        each(in_, [&] { file_.interfaces.push_back(pool().className(in_.u2())); });
        each(in_, [&] { checkDescriptor(file_.fields.emplace_back(member()).descriptor); });
        each(in_, [&] { static_cast<void>(Signature{file_.methods.emplace_back(member()).descriptor}); });
        eachAttribute(in_, [&](Name name, ByteReader& in) { classAttribute(name, in); });
        require(in_.atEnd(), "the class file goes on after its end; compile it again");
        return std::move(file_);
    }

private:
    [[nodiscard]] const ConstantPool& pool() const { return file_.pool; }

    static void each(ByteReader& in, const std::function<void()>& read) {
        for (std::uint16_t left = in.u2(); left > 0; --left) {
            read();
        }
    }

    void eachAttribute(ByteReader& in, const std::function<void(Name, ByteReader&)>& read) const {
        each(in, [&] {
            const Name name = pool().text(in.u2());
            ByteReader content{in.take(in.u4())};
            read(name, content);
        });
    }

    void readHeader() {
        constexpr int versionOfJava0 = 44;
        constexpr int newest = 25;
        require(in_.u4() == 0xCAFEBABE, "this is not a class file; javac makes one from a .java file");
        in_.u2();
        if (const int release = in_.u2() - versionOfJava0; release > newest) {
            throw Unlinkable{"this class file is for Java " + std::to_string(release) +
                             ", and Stillpoint reads up to 25; compile it with --release 25"};
        }
    }

    void readPool() {
        std::vector<Constant>& constants = file_.pool.constants;
        constants.resize(in_.u2());
        std::vector<std::pair<std::uint16_t, std::uint16_t>> links(constants.size());
        for (std::size_t index = 1; index < constants.size(); ++index) {
            links[index] = readConstant(constants[index]);
            index += constants[index].kind == Long || constants[index].kind == Double ? 1 : 0;
        }
        // Each kind refers only to those before it here.
        for (const Constant::Kind kind : {Class, String, MethodType, NameAndType, Field, Method,
                                          InterfaceMethod, Dynamic, CallSite, Handle}) {
            for (std::size_t index = 1; index < constants.size(); ++index) {
                if (constants[index].kind == kind) {
                    link(constants[index], links[index].first, links[index].second);
                }
            }
        }
    }

    /// Returns the indices in it.
    std::pair<std::uint16_t, std::uint16_t> readConstant(Constant& constant) {
        constant.kind = static_cast<Constant::Kind>(in_.u1());
        switch (constant.kind) {
        case Text: constant.name = in_.take(in_.u2()); return {};
        case Int:
        case Float: constant.number = in_.s4(); return {};
        case Long:
        case Double: constant.number = static_cast<std::int64_t>(in_.u8()); return {};
        case Class:
        case String:
        case MethodType:
        case Module:
        case Package: return {in_.u2(), 0};
        case Handle: return {in_.u1(), in_.u2()};
        case Field:
        case Method:
        case InterfaceMethod:
        case NameAndType:
        case Dynamic:
        case CallSite: return {in_.u2(), in_.u2()};
        default: throw Unlinkable{"the constant pool has an entry of no known kind; compile it again"};
        }
    }

    void link(Constant& constant, std::uint16_t first, std::uint16_t second) const {
        const Constant::Kind kind = constant.kind;
        if (kind == Class) {
            constant.owner = pool().text(first);
            checkClassName(constant.owner);
        } else if (kind == String || kind == MethodType) {
            constant.name = constant.descriptor = pool().text(first);
        } else if (kind == NameAndType) {
            constant = {.kind = kind, .name = pool().text(first), .descriptor = pool().text(second)};
        } else if (kind == Handle) {
            constant = pool().at(second, {Field, Method, InterfaceMethod});
            constant.number = first;
        } else {
            constant = pool().at(second, {NameAndType});
            constant.number = first;
            constant.owner = kind == Dynamic || kind == CallSite ? Name{} : pool().className(first);
            kind == Field || kind == Dynamic ? checkDescriptor(constant.descriptor)
                                             : static_cast<void>(Signature{constant.descriptor});
        }
        constant.kind = kind;
    }

    Member member() {
        Member read{.flags = {in_.u2()}, .name = pool().text(in_.u2()), .descriptor = pool().text(in_.u2())};
        eachAttribute(in_, [&](Name name, ByteReader& in) {
            if (name == "ConstantValue") {
                read.value = pool().at(in.u2(), {Int, Float, Long, Double, String});
            } else if (name == "Code") {
                read.code = code(in);
            }
        });
        return read;
    }

    CodeAttribute code(ByteReader& in) const {
        constexpr std::size_t longest = 65535;
        CodeAttribute read{.maxStack = in.u2(), .maxLocals = in.u2(), .bytes = in.take(in.u4())};
        require(!read.bytes.empty() && read.bytes.size() <= longest, "a method's code is empty, or too long");
        each(in, [&] {
            read.handlers.push_back({in.u2(), in.u2(), in.u2()});
            if (const std::uint16_t type = in.u2(); type != 0) {
                read.handlers.back().catches = pool().className(type);
            }
        });
        eachAttribute(in, [&](Name name, ByteReader& table) {
            if (name == "LineNumberTable") {
                each(table, [&] {
                    const std::uint32_t offset = table.u2();
                    read.lines.emplace_back(offset, table.u2());
                });
            } else if (name == "LocalVariableTable") {
                each(table, [&] {
                    read.locals.push_back({table.u2(), table.u2(), pool().text(table.u2())});
                    table.u2();
                    read.locals.back().slot = table.u2();
                });
            }
        });
        std::ranges::sort(read.lines);
        return read;
    }

    void classAttribute(Name name, ByteReader& in) {
        if (name == "SourceFile") {
            file_.sourceFile = pool().text(in.u2());
        } else if (name == "BootstrapMethods") {
            each(in, [&] {
                Bootstrap& bootstrap = file_.bootstraps.emplace_back(pool().at(in.u2(), {Handle}));
                each(in, [&] { bootstrap.arguments.push_back(pool().loadable(in.u2())); });
            });
        } else if (name == "InnerClasses") {
            each(in, [&] {
                const Name inner = pool().className(in.u2());
                in.u2();
                if (const std::uint16_t simple = in.u2(); inner == file_.name) {
                    file_.innerName = simple != 0 ? pool().text(simple) : "";
                }
                in.u2();
            });
        }
    }

    ByteReader in_;
    ClassFile file_;
};

} // namespace

const Constant& ConstantPool::at(std::size_t index, std::initializer_list<Constant::Kind> kinds) const {
    require(index < constants.size() && std::ranges::contains(kinds, constants[index].kind),
            "it refers to a constant that is missing, or of the wrong kind; compile it again");
    return constants[index];
}

const Constant& ConstantPool::loadable(std::size_t index) const {
    using enum Constant::Kind;
    return at(index, {Int, Float, Long, Double, Class, String, Handle, MethodType, Dynamic});
}

ClassFile ClassFile::read(std::string_view bytes) {
    return ClassParser{bytes}.parse();
}

} // namespace stillpoint::java
