#include "sim/scenario/files.hpp"

#include "sim/scenario/quantities.hpp"

#include <format>
#include <fstream>

namespace stillpoint {

std::string readFile(const std::string& path, std::string_view what, std::size_t most) {
    const Origin origin = Origin::named(path);
    std::ifstream file{path, std::ios::binary};
    std::string text;
    std::array<char, 65536> chunk{};
    while (text.size() <= most && (file.read(chunk.data(), chunk.size()) || file.gcount() > 0)) {
        text.append(chunk.data(), file.gcount());
    }
    if (text.size() > most) {
        throw BadInput{origin, std::format("{} may be {} at most", what, formatBytes(most))};
    }
    if (!file.eof()) {
        throw cannot("read", path);
    }
    return text;
}

BadInput cannot(std::string_view verb, const std::string& path) {
    const std::string reason = std::generic_category().message(errno);
    return {Origin::named(path), std::format("cannot {} it: {}", verb, reason)};
}

const BundledFile* bundledFileAt(std::string_view path) {
    const auto found = std::ranges::lower_bound(bundledFiles(), path, {}, &BundledFile::path);
    return found != bundledFiles().end() && found->path == path ? &*found : nullptr;
}

} // namespace stillpoint
