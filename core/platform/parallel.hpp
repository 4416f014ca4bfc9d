#pragma once

#include <cstddef>
#include <functional>

namespace stillpoint {

/// Calls `work(index)` for each index below `count`, in any order, on up to a thread for each core.
/// It takes one for every `worthAThread` of them.
void inParallel(std::size_t count, std::size_t worthAThread, const std::function<void(std::size_t)>& work);

} // namespace stillpoint
