#include "core/code/class_info.hpp"

#include <algorithm>

namespace stillpoint {

ClassInfo ClassInfo::instance(std::string name, const std::vector<std::string>& references,
                              const ClassInfo* superclass) {
    ClassInfo info = superclass != nullptr ? *superclass : ClassInfo{};
    info.name = std::move(name);
    std::uint32_t offset = info.fields.empty() ? firstFieldOffset : info.fields.back().offset + sizeof(Ref);
    // A superclass that is larger than its references need has other data after them.
    const bool follows = info.baseSize == alignUp(offset);
    offset = follows ? offset : info.baseSize;
    if (!references.empty() && (!follows || info.referenceMap.empty())) {
        info.referenceMap.push_back({offset, 0});
    }
    for (const std::string& reference : references) {
        info.fields.push_back({reference, offset, info.name});
        ++info.referenceMap.back().count;
        offset += sizeof(Ref);
    }
    info.baseSize = static_cast<std::uint32_t>(alignUp(offset));
    return info;
}

const MethodSlot* ClassInfo::findMethod(std::string_view methodName) const {
    const auto found = std::ranges::find(methods, methodName, &MethodSlot::name);
    return found != methods.end() ? &*found : nullptr;
}

} // namespace stillpoint
