// Marking: finding everything that the roots can reach.
//
// 1. Mark what each root refers to, and put it on the worklist. It is now grey.
// 2. Take an object off the worklist, and do the same for each of its fields. It is now black.
// 3. When the worklist is empty, whatever is still unmarked, or white, is garbage.
#pragma once

#include "core/gc/mark_bitmap.hpp"
#include "core/gc/observer.hpp"

namespace stillpoint {

/// Runs the Roots and Mark phases, on a clear bitmap.
void markReachableObjects(const Heap& heap, const Roots& roots, MarkBitmap& marks, GcObserver& observer);

} // namespace stillpoint
