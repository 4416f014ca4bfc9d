#include "core/platform/arithmetic.hpp"

#include <algorithm>
#include <bit>
#include <chrono>

namespace stillpoint {
namespace {

double measureRotationsPerNanosecond() {
    constexpr std::int64_t batch = 100'000;
    std::chrono::duration<double, std::nano> fastest = std::chrono::seconds{1};
    // The fastest batch is the one that nothing disturbed.
    for (int attempt = 0; attempt < 8; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        rotate(batch);
        fastest = std::min<decltype(fastest)>(fastest, std::chrono::steady_clock::now() - start);
    }
    return batch / fastest.count();
}

} // namespace

void rotate(std::int64_t count) {
    std::uint64_t value = 1;
#pragma GCC unroll 8
    for (std::int64_t done = 0; done < count; ++done) {
        value = std::rotl(value, 1);
        asm volatile("" : "+r"(value)); // keeps the compiler from working out the answer
    }
}

std::int64_t rotationsIn(Time nanoseconds) {
    static const double perNanosecond = measureRotationsPerNanosecond();
    constexpr double most = 4e18;
    return static_cast<std::int64_t>(std::min(static_cast<double>(nanoseconds) * perNanosecond, most));
}

} // namespace stillpoint
