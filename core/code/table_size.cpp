#include "core/code/table_size.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace stillpoint {
namespace {

std::int64_t bytesForStep(std::int64_t step) {
    return std::max<std::int64_t>(
        (static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(std::abs(step)))) + 6) / 7, 1);
}

} // namespace

void TableSizer::add(std::int64_t pc, std::optional<std::uint32_t> bci, const std::vector<Placed>& entries,
                     std::int64_t copies) {
    const auto order = [](const Placed& entry) {
        return std::tuple{entry.variable, entry.location.inRegister};
    };
    std::vector<Placed> changed;
    std::ranges::set_symmetric_difference(entries_, entries, std::back_inserter(changed), {}, order, order);
    size_.plain += copies * ((bci ? 6 : 4) + (2 * std::ssize(entries)));
    size_.delta += bytesForStep(pc - std::exchange(pc_, pc)) +
                   (bci ? bytesForStep(*bci - std::exchange(bci_, *bci)) : 0) + 1 +
                   (2 * std::ssize(changed)) + ((copies - 1) * (bci ? 3 : 2));
    entries_ = entries;
}

} // namespace stillpoint
