#include "sim/exchange/log/gc_records.hpp"

#include "sim/exchange/log/log_cursor.hpp"

#include <algorithm>

namespace stillpoint {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.contains(phrase); });
}

/// From the start of the word that `at` is in.
LogCursor wordAround(std::string_view text, std::size_t at) {
    return {text.substr(text.find_last_of(' ', at) + 1)};
}

void readSizesAndCause(std::string_view text, PauseLog::Collection& figures) {
    figures.requested = mentions(text, {"(System", "(Diagnostic Command", "(Heap Dump", "(Heap Inspection"});
    if (const std::size_t arrow = text.rfind("->"); arrow != nowhere) {
        LogCursor sizes = wordAround(text, arrow);
        figures.usedBefore = sizes.size().value_or(PauseLog::unknown);
        sizes.find("->");
        figures.usedAfter = sizes.size().value_or(PauseLog::unknown);
    }
}

void setKind(GcRecord& record, CollectionKind kind) {
    record.figures.kind = kind;
    record.name = kind == CollectionKind::Full ? "Pause Full" : "Pause Young";
}

std::optional<GcRecord> readUnified(std::string_view line) {
    LogCursor text{line};
    if (!text.find("GC(")) {
        return std::nullopt;
    }
    const std::string_view prefix{line.begin(), text.rest.begin()};
    const std::optional<std::int64_t> id = text.number(1, ") ");
    // ZGC names the generation first.
    const std::size_t start = text.rest.substr(0, 9).find("Pause ");
    if (!id || start == nowhere) {
        return std::nullopt;
    }
    const std::string_view pause = text.rest.substr(start, text.rest.rfind("ms") + 2 - start);
    const std::optional<Time> took = wordAround(pause, nowhere).number(LogCursor::millisecond, "ms");
    if (!took) {
        return std::nullopt;
    }
    const std::string_view name =
        pause.substr(0, pause.find_last_of(' ', pause.find_first_of("(0123456789")));
    GcRecord record{.name = std::string{name}, .id = *id, .prefix = std::string{prefix}};
    record.figures.total = *took;
    readSizesAndCause(pause, record.figures);
    if (name == "Pause Full") {
        record.figures.kind = CollectionKind::Full;
    } else if (name == "Pause Young" || name == "Pause Mixed" || pause.contains("Evacuation Pause")) {
        record.figures.kind = CollectionKind::Young;
    }
    return record;
}

/// Where a pause's bracket opens. G1 has many others that start with `[GC `.
std::size_t openingIn(std::string_view line) {
    for (std::size_t at = line.find("[GC"); at != nowhere; at = line.find("[GC", at + 1)) {
        LogCursor text{line.substr(at + 3)};
        text.accept(" ");
        if (text.rest.empty() || std::string_view{"([-0123456789"}.contains(text.rest.front()) ||
            text.accept("pause") || text.accept("remark") || text.accept("cleanup")) {
            return at;
        }
    }
    return line.find("[Full GC");
}

void nameBy(std::string_view opening, GcRecord& record) {
    if (mentions(opening, {"[GC remark", "CMS Final Remark", "CMS-remark", "[YG occupancy"})) {
        record.name = "Pause Remark";
    } else if (mentions(opening, {"CMS Initial Mark", "CMS-initial-mark"})) {
        record.name = "Pause Initial Mark";
    } else if (opening.starts_with("[GC cleanup")) {
        record.name = "Pause Cleanup";
    } else {
        setKind(record, opening.starts_with("[Full") ? CollectionKind::Full : CollectionKind::Young);
    }
}

} // namespace

std::optional<GcRecord> GcRecordReader::read(std::string_view line) {
    if (std::optional<GcRecord> record = readUnified(line)) {
        return record;
    }
    // A pause before CMS's remark has a young collection's record inside its own.
    if (const std::size_t at = openingIn(line); at != nowhere && (depth_ == 0 || open_.figures.kind)) {
        open_ = {.prefix = std::string{line.substr(0, at)}, .stampedAtStart = true};
        line.remove_prefix(at);
        nameBy(line, open_);
        depth_ = 0;
        outermost_.clear();
    } else if (depth_ == 0) {
        return std::nullopt;
    }
    return readBracket(line);
}

std::optional<GcRecord> GcRecordReader::readBracket(std::string_view text) {
    if (mentions(text, {"[Tenured", "[CMS: ", "concurrent mode failure"})) {
        setKind(open_, CollectionKind::Full);
    }
    for (const char letter : text) {
        depth_ += letter == '[' ? 1 : 0;
        if (depth_ == 1) {
            outermost_ += letter;
        }
        if (letter == ']' && --depth_ == 0) {
            const std::size_t end = outermost_.rfind(" secs]");
            const std::optional<Time> took =
                wordAround(outermost_, end - 1).number(LogCursor::second, " secs]");
            open_.figures.total = took.value_or(0);
            readSizesAndCause(outermost_, open_.figures);
            return took ? std::optional{open_} : std::nullopt;
        }
    }
    constexpr std::size_t longest = 65'536; // by then, its end has been lost
    outermost_ += ' ';
    depth_ = outermost_.size() > longest ? 0 : depth_;
    return std::nullopt;
}

} // namespace stillpoint
