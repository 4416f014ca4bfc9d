#pragma once

#include "sim/exchange/recording/recorded.hpp"

namespace stillpoint {

/// A bar on standard error, if that is a terminal, for as long as this lasts.
class ProgressBar : Pinned {
public:
    ProgressBar() = default;
    ~ProgressBar();

    [[nodiscard]] OnProgress listener();

private:
    int shown_ = -1;
};

} // namespace stillpoint
