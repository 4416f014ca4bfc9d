#pragma once

#include "sim/scenario/java_flags.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {

/// From "-Xmx20m -Xint".
inline JavaFlags javaFlags(const std::string& list) {
    std::vector<Token> flags;
    std::istringstream words{list};
    for (std::string word; words >> word;) {
        flags.push_back({word, Origin::named(word)});
    }
    return JavaFlags::read(flags);
}

/// With the flags first, and then "key=value key=value".
inline Setup setUpWithFlags(std::string_view scenario, const std::string& flags,
                            const std::string& list = {}) {
    return Scenario{scenario, "test.json"}.setUp(javaFlags(flags).settings + settings(list));
}

/// The heap of the textbook's listings: 8M of eden, survivor spaces of 1M, and 10M for the old generation.
inline constexpr const char* textbookHeap = "-Xms20M -Xmx20M -Xmn10M -XX:SurvivorRatio=8 ";

} // namespace stillpoint::testing
