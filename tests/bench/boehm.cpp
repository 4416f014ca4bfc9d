// Boehm's collector stops threads with signals, wherever they are, as preempt-anywhere does.

#include "core/platform/stopwatch.hpp"
#include "tests/bench/bench.hpp"

#include <thread>

#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS
#include <gc/gc.h>

namespace stillpoint::bench {

Time boehmStops(int threads, int requests) {
    static std::vector<Time> waits;
    waits.reserve(requests);
    GC_set_markers_count(1);
    GC_init();
    GC_allow_register_threads();
    GC_set_on_collection_event([](GC_EventType event) {
        static Stopwatch sinceRequest;
        if (event == GC_EVENT_PRE_STOP_WORLD) {
            sinceRequest = {};
        } else if (event == GC_EVENT_POST_STOP_WORLD) {
            waits.push_back(sinceRequest.elapsed());
        }
    });
    std::vector<std::jthread> spinners;
    std::generate_n(std::back_inserter(spinners), threads, [] {
        return std::jthread{[](const std::stop_token& stop) {
            GC_stack_base stack{};
            GC_get_stack_base(&stack);
            GC_register_my_thread(&stack);
            while (!stop.stop_requested()) {
            }
            GC_unregister_my_thread();
        }};
    });
    std::this_thread::sleep_for(std::chrono::milliseconds{300});
    for (int left = requests; left > 0; --left) {
        GC_gcollect();
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    return median(waits);
}

} // namespace stillpoint::bench
