#include "sim/exchange/log/log_time.hpp"

#include "core/platform/process.hpp"

#include <format>

namespace stillpoint {
namespace {

std::string dateOf(std::chrono::sys_time<std::chrono::milliseconds> time, std::chrono::minutes offset) {
    return std::format("{:%FT%T}{}{:%H%M}", time + offset, offset.count() < 0 ? '-' : '+', abs(offset));
}

} // namespace

LoggedProcess LoggedProcess::current() {
    return {std::chrono::system_clock::now(), localUtcOffset(), processId()};
}

std::string LoggedProcess::localDate(Time uptime) const {
    return dateOf(at(uptime), utcOffset);
}

std::string LoggedProcess::utcDate(Time uptime) const {
    return dateOf(at(uptime), {});
}

std::chrono::sys_time<std::chrono::milliseconds> LoggedProcess::at(Time uptime) const {
    return std::chrono::floor<std::chrono::milliseconds>(started + std::chrono::nanoseconds{uptime});
}

std::string inUnits(Time time, Time unit, int places) {
    return std::format("{:.{}f}", static_cast<double>(time) / static_cast<double>(unit), places);
}

} // namespace stillpoint
