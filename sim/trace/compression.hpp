// Bytes as one zstd frame, with a checksum.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stillpoint {

[[nodiscard]] std::string compress(std::string_view bytes);
/// Nothing if the frame is damaged, or holds more than `most` bytes.
[[nodiscard]] std::optional<std::string> decompress(std::string_view frame, std::size_t most);

} // namespace stillpoint
