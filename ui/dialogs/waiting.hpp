// Work that the user has to wait for, and may give up on.
#pragma once

#include <QString>

#include <atomic>
#include <functional>

namespace stillpoint {

struct Waiting {
    /// Takes a percentage. Once the user has given up, it ends the work.
    [[nodiscard]] std::function<void(int)> listener();

    std::atomic<int> percent{-1};
    std::atomic<bool> cancelled{false};
};

/// Does the work on another thread, with a progress bar if it takes a while. Returns false if the user gave
/// up, and throws what the work throws.
bool waitFor(const QString& label, const std::function<void(Waiting&)>& work);

} // namespace stillpoint
