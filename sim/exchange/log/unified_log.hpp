// -Xlog, in the words of JDK 17.
#pragma once

#include "sim/exchange/log/log_format.hpp"
#include "sim/exchange/log/log_time.hpp"

#include <map>

namespace stillpoint {

class UnifiedLog final : public LogFormat {
public:
    UnifiedLog(const std::vector<LogOutput>& outputs, const LoggedProcess& process, LogSink sink);

    /// Decorates a line for each output that takes it.
    void write(Time now, LogLevel level, LogTags tags, std::string_view message);

    void collectionBegan(const LoggedCollection& collection) override;
    void phaseBegan(const LoggedPhase& phase) override;
    void phaseEnded(const LoggedPhase& phase, Time now) override;
    void collectionEnded(const LoggedCollection& collection) override;
    void safepointEnded(const LoggedSafepoint& safepoint) override;
    void runEnded(const HeapUsage& heap, Time now) override;

private:
    struct Output {
        LogOutput options;
        /// Each decoration is padded to the widest that it has been.
        std::map<Decorator, std::size_t> widths;
    };

    [[nodiscard]] std::string decoration(Decorator decorator, Time now, LogLevel level, LogTags tags) const;

    std::vector<Output> outputs_;
    LoggedProcess process_;
    LogSink sink_;
};

} // namespace stillpoint
