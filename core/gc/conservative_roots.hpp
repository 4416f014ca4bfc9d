// Conservative root scanning: doing without OopMaps.
//
// 1. Look at every slot of every frame, and at the registers.
// 2. If the bits there would refer to an object, as a reference or as a raw address, assume that they do.
//
// A number, or a dead variable, can thus keep garbage alive. And nothing may move, since what looks like
// a reference must not be rewritten. We read the maps only to tell the watcher which roots are false.

#pragma once

#include "core/gc/tracer.hpp"

namespace stillpoint {

/// Calls `traceRoot` for the true roots, and has the tracer keep the objects of the false ones.
void scanFramesConservatively(const GcParts& gc, Tracer& tracer, const Roots::Visit& traceRoot);

} // namespace stillpoint
