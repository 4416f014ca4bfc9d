// Work that whoever began it no longer waits for: a run that is winding down, or a measurement.
#pragma once

#include <future>

namespace stillpoint {

void inBackground(std::packaged_task<void()> work);
/// Returns once all of it is over.
void awaitBackground();

} // namespace stillpoint
