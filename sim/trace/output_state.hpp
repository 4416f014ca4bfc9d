#pragma once

#include "core/code/program.hpp"
#include "core/event/event.hpp"

#include <deque>

namespace stillpoint {

/// The line that a script's `print` makes, if the event is one.
[[nodiscard]] std::optional<std::string> outputOf(const Event& event, const Program& program);

/// What the program has printed, as a fold over events.
struct OutputState {

    struct Line {
        std::string text;
        Stream stream = Stream::Out;
        bool ended = false;
    };

    void apply(const Event& event, const Program& program);
    void append(std::string_view text, Stream stream);

    std::size_t most = 1000; ///< lines to keep; the earliest are forgotten
    std::deque<Line> lines;
    std::int64_t forgotten = 0;
};

} // namespace stillpoint
