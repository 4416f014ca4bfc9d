#include "sim/trace/survival.hpp"

#include <algorithm>
#include <span>

namespace stillpoint {

Hypothesis Survival::weak() const {
    if (byAge[0].found == 0) {
        return Hypothesis::Untested;
    }
    return byAge[0].rate() < 0.5 ? Hypothesis::Holds : Hypothesis::Fails;
}

Hypothesis Survival::strong() const {
    std::vector<Cohort> seen;
    std::copy_if(byAge.begin() + 1, byAge.end(), std::back_inserter(seen),
                 [](const Cohort& cohort) { return cohort.found > 0; });
    const auto rateOf = [](std::span<const Cohort> cohorts) {
        Cohort all;
        for (const Cohort& cohort : cohorts) {
            all = {all.found + cohort.found, all.survived + cohort.survived};
        }
        return all.rate();
    };
    // Where nothing dies at any of these ages, none is better than another.
    if (seen.size() < 2 || rateOf(seen) == 1) {
        return Hypothesis::Untested;
    }
    const std::size_t half = seen.size() / 2;
    return rateOf(std::span{seen}.subspan(half)) > rateOf(std::span{seen}.first(half)) ? Hypothesis::Holds
                                                                                       : Hypothesis::Fails;
}

} // namespace stillpoint
