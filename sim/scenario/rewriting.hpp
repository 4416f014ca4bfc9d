#pragma once

#include "sim/scenario/settings.hpp"

namespace stillpoint {

/// A scenario's text with these settings under "vm", and all else as it was, comments included. It must have
/// no byte-order mark. Assignments to parameters are passed over. Throws BadInput.
[[nodiscard]] std::string withSettings(std::string text, const Assignments& assignments);

} // namespace stillpoint
