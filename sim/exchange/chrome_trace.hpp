// A run as Chrome trace JSON, which Perfetto opens. It is written as the events come.
//
// Each thread has a track of its states. The VM thread's has each pause, and within it the wait and the
// operation. Collections have a track of their own, since a concurrent one outlasts its pauses.
// A track's open spans are a stack, so they always nest.
#pragma once

#include "core/vm/run_tables.hpp"

#include <functional>
#include <map>

namespace stillpoint {

class ChromeTrace {
public:
    using Sink = std::function<void(std::string_view)>;

    ChromeTrace(const RunTables& tables, Sink sink);

    void add(const Event& event);
    /// Ends the spans that are still open, and the file.
    void finish();

private:
    using Track = std::uint32_t;

    /// Ends whatever is open at that depth or deeper.
    void endFrom(Track track, int depth);
    void begin(Track track, int depth, std::string_view name);

    const RunTables& tables_;
    Sink sink_;
    std::map<Track, int> depths_;
    Time now_ = 0;
};

} // namespace stillpoint
