// How `java`'s flags are spelt.
#pragma once

#include "sim/scenario/settings.hpp"

namespace stillpoint {

/// One flag, taken apart.
struct Flag {
    /// Throws BadInput unless it is one that we know of, in its proper form.
    static Flag parse(const Token& word);

    [[nodiscard]] bool isOn() const { return value == "true"; }
    /// Its value, as HotSpot reads a number: digits, and perhaps k, m, g or t. Throws BadInput.
    [[nodiscard]] std::int64_t number() const;

    Token word;
    std::string name;             ///< `-Xmx`, or for an `-XX:` option, `NewRatio`
    std::string value;            ///< `true` or `false` for a sign, and `true` if it has none
    std::string_view placeholder; ///< if the value is a number: N, SIZE or MS
    /// Null if it is one of unmodelled_flags.hpp.
    const Setting* setting = nullptr;
};

} // namespace stillpoint
