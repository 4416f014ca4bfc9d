#pragma once

#include "sim/exchange/log/log_time.hpp"
#include "sim/scenario/log_options.hpp"

#include <fstream>
#include <map>

namespace stillpoint {

/// Takes a log's lines to the standard streams and to files. Throws BadInput.
class LogWriter {
public:
    /// Opens the files at once, so that a bad path is reported before the run. None may be `input`.
    LogWriter(const LogOptions& options, const std::string& input);

    [[nodiscard]] const LoggedProcess& process() const { return process_; }
    void write(const LogTarget& target, std::string_view line);
    /// Standard output too.
    void flush();

private:
    LoggedProcess process_ = LoggedProcess::current();
    std::map<std::string, std::ofstream> files_;
};

} // namespace stillpoint
