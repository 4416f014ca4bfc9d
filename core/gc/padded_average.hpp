#pragma once

#include "core/event/vocabulary.hpp"

#include <algorithm>
#include <cstdlib>

namespace stillpoint {

/// A cautious forecast: an average in which the latest sample counts for a tenth, plus three times
/// the average deviation from it. The figures are HotSpot's.
class PaddedAverage {
public:
    void add(Address bytes) {
        // The first few count for more, since there is little else to go by.
        const std::int64_t percent = std::max<std::int64_t>(100 / ++samples_, 10);
        const auto sample = static_cast<std::int64_t>(bytes);
        average_ += (sample - average_) * percent / 100;
        deviation_ += sample == 0 ? 0 : (std::abs(sample - average_) - deviation_) * percent / 100;
    }

    [[nodiscard]] Address forecast() const { return average_ + (3 * deviation_); }

private:
    std::int64_t samples_ = 0;
    std::int64_t average_ = 0;
    std::int64_t deviation_ = 0;
};

} // namespace stillpoint
