#include "sim/exchange/recording/recording_file.hpp"

#include "sim/exchange/recording/stored_tables.hpp"
#include "sim/trace/compression.hpp"
#include "sim/trace/packed_events.hpp"

#include <boost/endian/conversion.hpp>

#include <charconv>

namespace stillpoint {

namespace {

constexpr std::string_view signature = "Stillpoint recording ";
constexpr std::size_t chunkOpening = 5;
constexpr std::size_t largestHead = std::size_t{1} << 30;

struct FileChunk {
    char kind = 0; ///< 0 where the file ends too soon
    std::string_view frame;
};

FileChunk takeChunk(std::string_view& rest) {
    if (rest.size() < chunkOpening) {
        return {};
    }
    const std::size_t size = boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&rest[1]));
    if (size > rest.size() - chunkOpening) {
        return {};
    }
    const FileChunk chunk{rest.front(), rest.substr(chunkOpening, size)};
    rest.remove_prefix(chunkOpening + size);
    return chunk;
}

/// Takes the number that the text starts with, and the character after it. -1 if there is none.
std::int64_t takeNumber(std::string_view& text) {
    std::int64_t number = -1;
    const char* end = std::from_chars(text.begin(), text.end(), number).ptr;
    text.remove_prefix(std::min<std::size_t>(end - text.begin() + 1, text.size()));
    return number;
}

/// Returns whether it was sound.
bool absorb(const FileChunk& chunk, StoredRun& run) {
    if (chunk.kind == 'E') {
        const std::vector<Event> events = unpack(chunk.frame);
        if (!events.empty()) {
            run.add(events, std::string{chunk.frame});
        }
        return !events.empty();
    }
    const std::string text = decompress(chunk.frame, largestHead).value_or("");
    std::string_view name = text;
    std::vector<std::string>& names = *run.tables()->addedNames;
    const auto thread = static_cast<std::size_t>(takeNumber(name));
    if (chunk.kind != 'N' || thread >= names.size()) {
        return false;
    }
    names[thread] = name;
    return true;
}

} // namespace

RecordingWriter::RecordingWriter(const Recipe& recipe, const RunTables& tables, Sink sink)
    : tables_{tables}, sink_{std::move(sink)} {
    sink_(std::format("{}{}\n", signature, recordingVersion));
    write('H', compress(writeHead(recipe, tables)));
}

void RecordingWriter::add(const Event& event) {
    if (const auto* added = event.as<event::ThreadAdded>()) {
        write('N', compress(std::format("{} {}", added->target, tables_.threadName(added->target))));
    }
    events_.push_back(event);
    if (events_.size() >= std::clamp<std::size_t>(written_ / 8, 128, 32'768)) {
        flush();
    }
}

void RecordingWriter::flush() {
    if (!events_.empty()) {
        write('E', pack(events_));
        written_ += events_.size();
        events_.clear();
    }
}

void RecordingWriter::finish() {
    flush();
    write('.', {});
}

void RecordingWriter::write(char kind, std::string_view frame) {
    std::string chunk(chunkOpening, kind);
    boost::endian::store_little_u32(reinterpret_cast<unsigned char*>(&chunk[1]),
                                    static_cast<std::uint32_t>(frame.size()));
    sink_(chunk.append(frame));
}

bool canRecord(const Playback& playback) {
    return playback.isStored() || playback.recording().begin() == 0;
}

void record(const Recipe& recipe, const Playback& playback, RecordingWriter::Sink sink) {
    const Recording& recording = playback.recording();
    RecordingWriter writer{recipe, recording.tables(), std::move(sink)};
    const auto addAll = [&](std::span<const Event> events) {
        std::ranges::for_each(events, [&](const Event& event) { writer.add(event); });
        return std::ssize(events);
    };
    if (playback.isStored()) {
        std::ranges::for_each(playback.setup().stored->batches(), addAll, unpack);
    } else {
        for (EventIndex index = 0; index < recording.end();) {
            index += addAll(recording.eventsFrom(index));
        }
        if (!recording.finished()) {
            const Time last = recording.end() > 0 ? recording[recording.end() - 1].time : 0;
            writer.add(
                {std::max(recording.completeUntil(), last), vmThreadId, event::RunEnded{Outcome::Stopped}});
        }
    }
    writer.finish();
}

bool isRecording(std::string_view start) {
    return start.starts_with(signature);
}

Recorded readRecording(std::string_view bytes, const std::string& path, const OnProgress& onProgress) {
    if (!isRecording(bytes)) {
        throw BadInput{Origin::named(path), "it does not start as a recording does"};
    }
    std::string_view rest = bytes.substr(signature.size());
    if (const std::int64_t version = takeNumber(rest); version > recordingVersion) {
        throw BadInput{
            Origin::named(path),
            std::format("this recording has format version {}, and this Stillpoint reads up to {}; "
                        "use a newer one",
                        version, recordingVersion)};
    }
    Recorded recorded{.path = path};
    FileChunk chunk = takeChunk(rest);
    const std::shared_ptr<const RunTables> tables =
        readHead(decompress(chunk.frame, largestHead).value_or(""), recorded);
    if (!tables) {
        throw BadInput{Origin::named(path), std::format("this recording is {} before its first event",
                                                        chunk.kind == 0 ? "cut short" : "damaged")};
    }
    const auto run = std::make_shared<StoredRun>(tables);
    for (chunk = takeChunk(rest); absorb(chunk, *run); chunk = takeChunk(rest)) {
        if (onProgress) {
            onProgress(static_cast<int>(100 - (100 * rest.size() / bytes.size())));
        }
    }
    if (chunk.kind != '.') {
        recorded.ending = chunk.kind == 0 ? Recorded::Ending::CutShort : Recorded::Ending::Damaged;
    }
    run->close();
    recorded.run = run;
    return recorded;
}

} // namespace stillpoint
