#include "core/java/field_layout.hpp"

#include <algorithm>

namespace stillpoint::java {

namespace {

/// The collector knows these classes, and where their first fields are.
void reserveCollectorsFields(Class& type) {
    using enum ClassInfo::Role;
    ClassInfo& info = type.layout;
    if (type.name() == "java/lang/ref/Reference") {
        info = ClassInfo::instance(info.name, {"referent", "queue", "next"});
        type.fieldsEnd = timestampOffset + sizeof(std::int64_t);
    } else if (type.name() == "java/lang/ref/ReferenceQueue") {
        info = ClassInfo::instance(info.name, {"head"});
        info.role = ReferenceQueue;
        type.fieldsEnd = queueHeadOffset + sizeof(Ref);
    }
    for (const auto& [name, role] : {std::pair{"java/lang/ref/SoftReference", SoftReference},
                                     std::pair{"java/lang/ref/WeakReference", WeakReference},
                                     std::pair{"java/lang/ref/PhantomReference", PhantomReference}}) {
        info.role = type.name() == name ? role : info.role;
    }
}

void place(FieldEntry& field, Class& type) {
    const std::uint32_t bytes = bytesOf(typeOf(field.descriptor));
    field.offset = static_cast<std::uint32_t>(alignUp(type.fieldsEnd, bytes));
    type.fieldsEnd = field.offset + bytes;
    if (typeOf(field.descriptor) != Type::Reference) {
        return;
    }
    std::vector<ReferenceRun>& map = type.layout.referenceMap;
    if (map.empty() || map.back().offset + (map.back().count * bytes) != field.offset) {
        map.push_back({field.offset, 0});
    }
    ++map.back().count;
    type.layout.fields.push_back({std::string{field.name}, field.offset, type.layout.name});
}

} // namespace

void layOut(Class& type) {
    if (type.superclass != nullptr) {
        type.layout = type.superclass->layout;
        type.fieldsEnd = type.superclass->fieldsEnd;
    }
    type.layout.name = shortName(descriptorOf(type.name()));
    type.layout.internal = type.inLibrary;
    reserveCollectorsFields(type);

    std::vector<FieldEntry*> order;
    for (FieldEntry& field : type.fields) {
        if (!field.flags.has(flag::isStatic)) {
            order.push_back(&field);
        }
    }
    const auto bytes = [](const FieldEntry* field) { return bytesOf(typeOf(field->descriptor)); };
    std::ranges::stable_sort(order, std::greater{}, [&](const FieldEntry* field) {
        return typeOf(field->descriptor) == Type::Reference ? 0 : bytes(field);
    });
    // Smaller fields fill the gap before a long.
    const Address gapEnd =
        !order.empty() && bytes(order.front()) == sizeof(std::int64_t) ? alignUp(type.fieldsEnd) : 0;
    for (FieldEntry* field : order) {
        if (alignUp(type.fieldsEnd, bytes(field)) + bytes(field) <= gapEnd) {
            place(*field, type);
        }
    }
    for (FieldEntry* field : order) {
        if (field->offset == 0) {
            place(*field, type);
        }
    }
    type.layout.baseSize = static_cast<std::uint32_t>(alignUp(type.fieldsEnd));
}

} // namespace stillpoint::java
