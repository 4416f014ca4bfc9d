// -XX:+PrintGC and its kin, in the words of JDK 8's Serial collector.
#pragma once

#include "sim/exchange/log/log_format.hpp"
#include "sim/exchange/log/log_time.hpp"

namespace stillpoint {

class Jdk8Log final : public LogFormat {
public:
    Jdk8Log(PrintOptions options, const LoggedProcess& process, LogSink sink)
        : options_{std::move(options)}, process_{process}, sink_{std::move(sink)} {}

    void collectionEnded(const LoggedCollection& collection) override;
    void safepointRequested(const LoggedSafepoint& safepoint) override;
    void safepointEnded(const LoggedSafepoint& safepoint) override;
    void runEnded(const HeapUsage& heap, Time now) override;

private:
    void write(std::string_view lines) const;
    [[nodiscard]] std::string stamp(Time now) const;
    [[nodiscard]] std::string ageTable(const LoggedCollection& collection) const;
    [[nodiscard]] std::string generationOf(const LoggedCollection& collection) const;

    PrintOptions options_;
    LoggedProcess process_;
    LogSink sink_;
    /// A young collection whose promotion failed shares its line with the full one that follows.
    std::optional<LoggedCollection> failed_;
};

} // namespace stillpoint
