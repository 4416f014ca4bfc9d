#include "core/java/descriptors.hpp"

#include "core/java/byte_reader.hpp"

#include <algorithm>

namespace stillpoint::java {

namespace {

/// Takes one field's descriptor off the front.
Name takeDescriptor(Name& rest) {
    constexpr std::size_t mostDimensions = 255;
    constexpr const char* malformed = "a type's descriptor is malformed";
    std::size_t end = rest.find_first_not_of('[');
    require(end <= mostDimensions && Name{"ZCFDBSIJL"}.contains(rest[end]), malformed);
    if (rest[end] == 'L') {
        const std::size_t start = end + 1;
        end = rest.find(';');
        require(end != Name::npos && rest[start] != '[', malformed);
        checkClassName(rest.substr(start, end - start));
    }
    const Name taken = rest.substr(0, end + 1);
    rest.remove_prefix(end + 1);
    return taken;
}

} // namespace

const Primitive* primitiveOf(Name descriptor) {
    const auto* found = std::ranges::find(primitives, descriptor.front(), &Primitive::letter);
    return found != primitives.end() ? found : nullptr;
}

Type typeOf(Name descriptor) {
    const Primitive* primitive = primitiveOf(descriptor);
    return primitive != nullptr ? primitive->type : Type::Reference;
}

Name classNameOf(Name descriptor) {
    return descriptor.starts_with('L') ? descriptor.substr(1, descriptor.size() - 2) : descriptor;
}

std::string descriptorOf(Name className) {
    return className.starts_with('[') ? std::string{className} : 'L' + std::string{className} + ';';
}

Name packageOf(Name className) {
    return className.substr(0, className.rfind('/') + 1);
}

void checkClassName(Name name) {
    if (name.starts_with('[')) {
        checkDescriptor(name);
        return;
    }
    // Which also keeps a name from leading out of the class path.
    require(!name.empty() && name.find_first_of(Name{".;[\0", 4}) == Name::npos && !name.starts_with('/') &&
                !name.ends_with('/') && !name.contains("//"),
            "a class's name is malformed");
}

void checkDescriptor(Name descriptor) {
    takeDescriptor(descriptor);
    require(descriptor.empty(), "a type's descriptor is malformed");
}

Signature::Signature(Name descriptor) {
    constexpr std::size_t mostParameters = 255;
    require(descriptor.starts_with('('), "a method's descriptor is malformed");
    for (descriptor.remove_prefix(1); !descriptor.starts_with(')');) {
        parameters.push_back(takeDescriptor(descriptor));
        require(parameters.size() <= mostParameters, "a method has more than 255 parameters");
    }
    result = descriptor.substr(1);
    if (returns()) {
        checkDescriptor(result);
    }
}

std::u16string decodeText(std::string_view text) {
    std::u16string units;
    for (ByteReader in{text}; !in.atEnd();) {
        unsigned unit = in.u1();
        const int length = std::countl_one(static_cast<std::uint8_t>(unit));
        require(length != 1 && length < 4, "a string constant is malformed");
        unit &= 0x7FU >> length;
        for (int read = 1; read < length; ++read) {
            unit = (unit << 6) | (in.u1() & 0x3FU);
        }
        units.push_back(static_cast<char16_t>(unit));
    }
    return units;
}

std::string dotted(Name className) {
    std::string name{className};
    std::ranges::replace(name, '/', '.');
    return name;
}

std::string shortName(Name descriptor) {
    if (descriptor.starts_with('[')) {
        return shortName(descriptor.substr(1)) + "[]";
    }
    const Primitive* primitive = primitiveOf(descriptor);
    const Name name = primitive != nullptr ? primitive->name : classNameOf(descriptor);
    return std::string{name.substr(packageOf(name).size())};
}

std::string describeMember(Name owner, Name name, Name descriptor) {
    std::string text = shortName(descriptorOf(owner)) + '.' + std::string{name};
    if (descriptor.starts_with('(')) {
        text += '(';
        for (const Name parameter : Signature{descriptor}.parameters) {
            text += (text.ends_with('(') ? "" : ", ") + shortName(parameter);
        }
        text += ')';
    }
    return text;
}

} // namespace stillpoint::java
