#include "core/platform/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace stillpoint {

void inParallel(std::size_t count, std::size_t worthAThread, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto share = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    const std::size_t wanted = count / worthAThread;
    const std::size_t threads =
        wanted > 1 ? std::min<std::size_t>(wanted, std::thread::hardware_concurrency()) : 1;
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.push_back(std::async(share));
    }
    share();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace stillpoint
