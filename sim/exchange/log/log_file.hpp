// A JVM's log in a file. Everything here throws BadInput.
#pragma once

#include "sim/exchange/log/pause_log.hpp"

#include <functional>

namespace stillpoint {

/// `onProgress` hears a percentage, unless the file is a pipe.
[[nodiscard]] PauseLog readLogFile(const std::string& path, const std::function<void(int)>& onProgress = {});
/// If it has none, this says which flags write them.
void requirePauses(const PauseLog& log, const std::string& path);
/// Empty if every safepoint line could be read.
[[nodiscard]] std::string describeUnreadable(const PauseLog& log);

} // namespace stillpoint
