#include "sim/exchange/log/log_reader.hpp"

#include "sim/exchange/log/gc_records.hpp"
#include "sim/exchange/log/log_cursor.hpp"

#include <utility>

namespace stillpoint {

namespace {

constexpr std::size_t longestQuotation = 300;
constexpr std::string_view stoppedOpening = "Total time for which";
constexpr std::string_view safepointOpening = "Safepoint \"";

/// Puts records on one time line, on which none begins before the last has ended.
class LogClock {
public:
    std::optional<Time> timeOf(std::string_view prefix) {
        const std::optional<Stamp> stamp = Stamp::in(prefix);
        if (!stamp) {
            return std::nullopt;
        }
        if (!started_ && !stamp->isUptime) {
            offset_ = -stamp->time;
        }
        // The JVM has been started again, and writes on in the same file.
        if (started_ && stamp->isUptime && stamp->time < latest_ / 2 && latest_ - stamp->time > restart) {
            offset_ = std::min(offset_ + latest_, never / 4);
        }
        started_ = true;
        latest_ = stamp->isUptime ? stamp->time : latest_;
        return stamp->time + offset_;
    }

    [[nodiscard]] bool started() const { return started_; }

    template <class Entries> static Time endOf(const Entries& entries) {
        return entries.empty() ? 0 : std::min(entries.back().at + entries.back().total, never / 4);
    }

private:
    static constexpr Time restart = 5 * LogCursor::second;

    bool started_ = false;
    Time offset_ = 0;
    Time latest_ = 0;
};

class LogReader {
public:
    void read(std::string_view line, std::int64_t number) {
        line_ = line;
        number_ = number;
        if (const std::optional<GcRecord> record = records_.read(line)) {
            add(*record);
        }
        readContext();
        const bool older = readEach(stoppedOpening, &LogReader::readStopped);
        const bool newer = readEach(safepointOpening, &LogReader::readSafepoint);
        if (!older && !newer && line.contains("Reaching safepoint: ")) {
            noteUnreadable();
        }
    }

    PauseLog finish() {
        log_.timed = clock_.started();
        return std::move(log_);
    }

private:
    /// Returns whether there was any.
    bool readEach(std::string_view opening, bool (LogReader::*readOne)(LogCursor, std::string_view)) {
        bool any = false;
        for (LogCursor text{line_}; text.find(opening); any = true) {
            const LogCursor record{text.rest.substr(0, text.rest.find(opening))};
            if (!(this->*readOne)(record, {line_.begin(), text.rest.begin()})) {
                noteUnreadable();
            }
        }
        return any;
    }

    /// Up to JDK 12.
    bool readStopped(LogCursor text, std::string_view prefix) {
        text.accept(" application threads were stopped: ");
        const std::optional<Time> total = text.number(LogCursor::second, " seconds");
        const bool split = text.accept(", Stopping threads took: ");
        const std::optional<Time> reaching = text.number(LogCursor::second, " seconds");
        if (!total || (split && !reaching)) {
            return false;
        }
        add(prefix, *total, split ? reaching : std::nullopt);
        return true;
    }

    bool readSafepoint(LogCursor text, std::string_view prefix) {
        const std::string_view operation = text.rest.substr(0, text.rest.find('"'));
        const auto field = [&](std::string_view label) {
            return text.find(label) ? text.number(1, " ns") : std::nullopt;
        };
        const std::optional<Time> since = field("Time since last: ");
        const std::optional<Time> reaching = field("Reaching safepoint: ");
        const std::optional<Time> total = field("Total: ");
        if (!reaching || !total || *reaching > *total) {
            return false;
        }
        operation_ = intern(operation);
        sinceLast_ = since.value_or(0);
        add(prefix, *total, reaching);
        return true;
    }

    /// What earlier lines say about the next safepoint.
    void readContext() {
        LogCursor text{line_};
        if (text.find("Entering safepoint region: ")) {
            operation_ = intern(text.rest.substr(0, text.rest.find_first_of(" [")));
        } else if (text.find("Application time: ")) {
            sinceLast_ = text.number(LogCursor::second, " seconds").value_or(0);
        } else if (text.find("Threads which did not reach the safepoint")) {
            listsStragglers_ = true;
        } else if (listsStragglers_ && text.find("# \"")) {
            straggler_ = text.rest.substr(0, std::min(text.rest.find('"'), longestQuotation));
            listsStragglers_ = false;
        }
    }

    void add(std::string_view prefix, Time total, std::optional<Time> reaching) {
        const Time earliest = LogClock::endOf(log_.safepoints);
        const std::optional<Time> end = clock_.timeOf(prefix);
        const Time at = end ? std::max(earliest, *end - total) : earliest + std::min(sinceLast_, never / 4);
        // JDK 8 names no operation, but a collection's record lies within its safepoint.
        const PauseLog::Name name = operation_ != PauseLog::unnamed ? operation_ : collected_;
        log_.safepoints.push_back({{at, total, number_, name}, reaching.value_or(PauseLog::unknown)});
        if (!straggler_.empty()) {
            log_.stragglers[number_] = std::exchange(straggler_, {});
        }
        operation_ = collected_ = PauseLog::unnamed;
        sinceLast_ = 0;
        listsStragglers_ = false;
    }

    void add(const GcRecord& record) {
        std::deque<PauseLog::Collection>& all = log_.collections;
        PauseLog::Collection collection = record.figures;
        collection.line = number_;
        collection.name = intern(record.name);
        const Time stamped = clock_.timeOf(record.prefix).value_or(0);
        collection.at = record.stampedAtStart ? stamped : stamped - collection.total;
        // A young pause that began before the last full one, and ends after it, has counted that one's time.
        const bool encloses = collection.kind == CollectionKind::Young && record.id + 1 == lastId_ &&
                              !all.empty() && all.back().kind == CollectionKind::Full &&
                              collection.total >= all.back().total;
        lastId_ = record.id;
        if (encloses) {
            collection.total -= all.back().total;
            collection.usedAfter = all.back().usedBefore;
            collection.at = std::max<Time>(all.back().at - collection.total, 0);
            all.insert(all.end() - 1, collection);
        } else {
            collection.at = std::max(collection.at, LogClock::endOf(all));
            all.push_back(collection);
        }
        collected_ = all.back().name;
    }

    PauseLog::Name intern(std::string_view name) {
        name = name.substr(0, longestQuotation);
        if (const auto found = names_.find(name); found != names_.end()) {
            return found->second;
        }
        log_.names.emplace_back(name);
        return names_[log_.names.back()] = static_cast<PauseLog::Name>(log_.names.size() - 1);
    }

    void noteUnreadable() {
        if (log_.unreadable++ == 0) {
            log_.firstUnreadableLine = number_;
            log_.firstUnreadable = line_.substr(0, longestQuotation);
        }
    }

    PauseLog log_;
    std::map<std::string, PauseLog::Name, std::less<>> names_;
    GcRecordReader records_;
    LogClock clock_;
    std::string_view line_;
    std::int64_t number_ = 0;
    std::int64_t lastId_ = PauseLog::unknown;

    // Of the safepoint whose line is still to come.
    PauseLog::Name operation_ = PauseLog::unnamed;
    PauseLog::Name collected_ = PauseLog::unnamed;
    Time sinceLast_ = 0;
    bool listsStragglers_ = false;
    std::string straggler_;
};

} // namespace

PauseLog readLog(std::istream& in, const std::function<void(std::int64_t)>& progress) {
    constexpr std::int64_t stride = 16 << 20;
    LogReader reader;
    std::vector<char> buffer(1 << 20); // a longer line is read in pieces
    std::int64_t bytes = 0;
    for (std::int64_t line = 1; in.getline(buffer.data(), std::ssize(buffer)).gcount() > 0;) {
        const std::int64_t taken = in.gcount();
        const bool ended = in.good();
        // A carriage return ends a record too, as it does a program's progress bar.
        for (std::string_view rest{buffer.data(), static_cast<std::size_t>(ended ? taken - 1 : taken)};
             !rest.empty();) {
            const std::string_view part = rest.substr(0, rest.find('\r'));
            reader.read(part, line);
            rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        }
        line += ended ? 1 : 0;
        in.clear(in.rdstate() & ~std::ios::failbit);
        if (progress && (bytes + taken) / stride > bytes / stride) {
            progress(bytes + taken);
        }
        bytes += taken;
    }
    return reader.finish();
}

} // namespace stillpoint
