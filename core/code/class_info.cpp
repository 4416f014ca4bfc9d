#include "core/code/class_info.hpp"

namespace stillpoint {

ClassInfo ClassInfo::instance(std::string name, const std::vector<std::string>& references) {
    ClassInfo info{.name = std::move(name)};
    std::uint32_t offset = firstFieldOffset;
    for (const std::string& reference : references) {
        info.fields.push_back({reference, offset});
        offset += sizeof(Ref);
    }
    if (!references.empty()) {
        info.referenceMap.push_back({firstFieldOffset, static_cast<std::uint32_t>(references.size())});
    }
    info.baseSize = static_cast<std::uint32_t>(alignUp(offset));
    return info;
}

} // namespace stillpoint
