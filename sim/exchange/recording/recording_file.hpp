// A recording's file.
//
// 1. The line "Stillpoint recording 1", whose number is the format's version.
// 2. Chunks: a letter, a length in four bytes with the lowest first, and a zstd frame with a checksum.
//      H  the head (stored_tables.hpp), which comes first
//      N  a thread's number and name, before the event that adds it
//      E  events (packed_events.hpp)
//      .  the end
//
// Each chunk can be read without those that follow, so a file that is cut short opens up to the cut. The first
// chunks of events are small, so that little of a short run is lost.
#pragma once

#include "sim/exchange/recording/recorded.hpp"
#include "sim/runner/playback.hpp"

namespace stillpoint {

inline constexpr std::int64_t recordingVersion = 1;

class RecordingWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    RecordingWriter(const Recipe& recipe, const RunTables& tables, Sink sink);

    void add(const Event& event);
    /// Passes on the events so far.
    void flush();
    void finish();

private:
    void write(char kind, std::string_view frame);

    const RunTables& tables_;
    Sink sink_;
    std::vector<Event> events_;
    std::size_t written_ = 0;
};

/// Whether the playback has its run from the start. A long one forgets.
[[nodiscard]] bool canRecord(const Playback& playback);
/// As far as it has been run.
void record(const Recipe& recipe, const Playback& playback, RecordingWriter::Sink sink);

/// Whether a file that starts like this is one.
[[nodiscard]] bool isRecording(std::string_view start);
/// Throws BadInput.
[[nodiscard]] Recorded readRecording(std::string_view bytes, const std::string& path,
                                     const OnProgress& onProgress = {});

} // namespace stillpoint
