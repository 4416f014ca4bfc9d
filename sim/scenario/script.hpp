#pragma once

#include "sim/scenario/json.hpp"
#include "sim/scenario/method_builder.hpp"
#include "sim/scenario/symbols.hpp"

namespace stillpoint {

/// Lowers a list of statements and blocks to a method, and writes its listing.
[[nodiscard]] Method lowerScript(const std::string& name, const Json& script, Realm realm, Symbols& symbols);

/// The same, for a method whose first variable is `this`.
[[nodiscard]] Method lowerMethodOfClass(const std::string& name, const Json& script, Symbols& symbols);

} // namespace stillpoint
