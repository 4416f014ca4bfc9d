// What a thread is doing, in as many words as there is room for. Each list has the longest first.
#pragma once

#include "ui/text/wording.hpp"

namespace stillpoint {

/// Live, a call records nothing, and in a Java program any call may lead into another tier.
[[nodiscard]] inline bool knowsTiers(const RunTables& tables) {
    return tables.clock == ClockKind::Stepped || (!tables.program->java && !tables.log);
}

/// For a span of the timeline. `site` is where the thread was, if it was late.
[[nodiscard]] QStringList spanLabels(const Span& span, Site site, const RunTables& tables);
/// Empty for None.
[[nodiscard]] QStringList reasonLabels(Reason reason);

} // namespace stillpoint
