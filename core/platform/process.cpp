#include "core/platform/process.hpp"

#include <ctime>
#include <unistd.h>

namespace stillpoint {

std::int64_t processId() {
    return getpid();
}

// Unlike std::chrono::current_zone, this obeys TZ and needs no database.
std::chrono::minutes localUtcOffset() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return std::chrono::minutes{local.tm_gmtoff / 60};
}

} // namespace stillpoint
