#include "app/progress_bar.hpp"

#include <unistd.h>

#include <print>

namespace stillpoint {

ProgressBar::~ProgressBar() {
    if (shown_ >= 0) {
        static_cast<void>(std::fputs("\r\x1b[K", stderr));
    }
}

OnProgress ProgressBar::listener() {
    return [this](int percent) {
        constexpr std::size_t width = 40;
        if (isatty(STDERR_FILENO) == 1 && std::exchange(shown_, percent) != percent) {
            std::print(stderr, "\r[{:<{}}] {}%", std::string(percent * width / 100, '#'), width, percent);
        }
    };
}

} // namespace stillpoint
