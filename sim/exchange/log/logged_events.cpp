#include "sim/exchange/log/logged_events.hpp"

#include "sim/exchange/log/jvm_log.hpp"

namespace stillpoint {

Playback::Annotate logAmongEvents(const RunTables& tables, const Settings& settings) {
    if (!settings.log.any()) {
        return {};
    }
    const auto text = std::make_shared<std::string>();
    const auto log = std::make_shared<JvmLog>(
        tables, settings, LoggedProcess::current(),
        [text](const LogTarget& /*target*/, std::string_view line) { text->append(line).push_back('\n'); });
    return [text, log](std::vector<Event>& events) {
        for (const Event& event : std::exchange(events, {})) {
            log->add(event);
            for (std::string_view rest = *text; !rest.empty();) {
                events.push_back({event.time, vmThreadId, event::Wrote::takeFrom(rest, Stream::Log)});
            }
            text->clear();
            events.push_back(event);
        }
    };
}

} // namespace stillpoint
