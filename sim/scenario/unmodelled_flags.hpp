// The flags of `java` that no setting stands for.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace stillpoint {

struct UnmodelledFlag {
    enum class Verdict : std::uint8_t {
        Harmless, ///< it gets a warning
        AlwaysOn, ///< we behave as if it were on, and refuse to have it off
        AlwaysOff,
        Refused,
    };

    /// With its dash, or else the name of an `-XX:` option. A closing `*` stands for anything.
    std::string_view name;
    Verdict verdict = Verdict::Harmless;
    std::string_view advice; ///< for one that is refused
};

[[nodiscard]] const std::vector<UnmodelledFlag>& unmodelledFlags();
/// Null if there is none.
[[nodiscard]] const UnmodelledFlag* findUnmodelled(std::string_view name);

} // namespace stillpoint
