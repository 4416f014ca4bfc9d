#pragma once

#include "core/java/class_table.hpp"

namespace stillpoint::java {

/// Gives the method the lines of source that its steps come from, with its heading and its closing brace.
/// Without the source they are blank.
void addListing(Method& method, const MethodEntry& entry, const Body& body, std::string_view source);

} // namespace stillpoint::java
