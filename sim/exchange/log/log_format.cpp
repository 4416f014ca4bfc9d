#include "sim/exchange/log/log_format.hpp"

namespace stillpoint {

std::string Tenuring::conclusion() const {
    return std::format("Desired survivor size {} bytes, new threshold {}", desiredBytes, threshold);
}

std::vector<std::string> Tenuring::rows() const {
    std::vector<std::string> lines;
    Address total = 0;
    for (std::uint32_t age = 1; age <= MarkWord::maxAge; ++age) {
        total += ages[age];
        if (ages[age] > 0) {
            lines.push_back(std::format("- age {:3}: {:10} bytes, {:10} total", age, ages[age], total));
        }
    }
    return lines;
}

} // namespace stillpoint
