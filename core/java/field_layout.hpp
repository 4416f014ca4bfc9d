#pragma once

#include "core/java/class_table.hpp"

namespace stillpoint::java {

/// Gives the class's fields their offsets, and the class its size and its map of references.
void layOut(Class& type);

} // namespace stillpoint::java
