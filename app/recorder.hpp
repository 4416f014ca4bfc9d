#pragma once

#include "app/output_file.hpp"
#include "core/platform/stopwatch.hpp"
#include "sim/exchange/recording/recording_file.hpp"

namespace stillpoint {

/// Writes what the window would have of a run, as it goes. Throws BadInput.
class Recorder : Pinned {
public:
    Recorder(OutputFile file, const Recipe& recipe, const RunTables& tables, const Settings& settings);

    void add(const Event& event);
    /// So that little is lost if the process is killed.
    void flushNowAndThen();
    void finish();

private:
    OutputFile file_;
    RecordingWriter writer_;
    Playback::Annotate annotate_;
    std::vector<Event> batch_;
    Stopwatch sinceFlush_;
};

} // namespace stillpoint
