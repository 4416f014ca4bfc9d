#include "sim/runner/background.hpp"

#include <list>
#include <mutex>

namespace stillpoint {

namespace {

struct Background {
    std::mutex mutex;
    std::list<std::future<void>> tasks; ///< destroying one waits for it
};

Background& background() {
    static Background only;
    return only;
}

} // namespace

void inBackground(std::packaged_task<void()> work) {
    const std::scoped_lock lock{background().mutex};
    background().tasks.remove_if([](const std::future<void>& task) {
        return task.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    background().tasks.push_back(std::async(std::launch::async, std::move(work)));
}

void awaitBackground() {
    const std::scoped_lock lock{background().mutex};
    background().tasks.clear();
}

} // namespace stillpoint
