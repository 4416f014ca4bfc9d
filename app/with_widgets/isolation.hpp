#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace stillpoint {

struct Isolated {
    enum class Ending : std::uint8_t { Returned, TimedOut, Crashed };

    /// Runs `work` in a process of its own, so that nothing it does can harm this one. There must be no other threads.
    static Isolated run(const std::function<std::string()>& work, std::chrono::seconds limit);

    Ending ending = Ending::Crashed;
    std::string result;
};

} // namespace stillpoint
