#pragma once

#include <chrono>
#include <cstdint>

namespace stillpoint {

[[nodiscard]] std::int64_t processId();
/// How far local time is ahead of UTC now.
[[nodiscard]] std::chrono::minutes localUtcOffset();

} // namespace stillpoint
