#include "sim/exchange/log/jdk8_log.hpp"

namespace stillpoint {
namespace {

std::string secondsIn(Time nanoseconds) {
    return inUnits(nanoseconds, second, 7);
}

/// How every bracket ends.
std::string outcomeOf(HeapUsage::Part before, HeapUsage::Part after, Time took) {
    return std::format(" {}K->{}K({}K), {} secs]", kilobytesIn(before.used), kilobytesIn(after.used),
                       kilobytesIn(after.capacity), secondsIn(took));
}

std::string openingOf(const LoggedCollection& collection) {
    using enum LoggedCollection::Kind;
    if (collection.kind == InitialMark || collection.kind == Remark) {
        return collection.kind == Remark ? "[GC (CMS Final Remark) " : "[GC (CMS Initial Mark) ";
    }
    return std::format("[{} ({}) ", collection.kind == Young ? "GC" : "Full GC", collection.cause);
}

} // namespace

void Jdk8Log::write(std::string_view lines) const {
    for (const auto line : lines | std::views::split('\n')) {
        sink_(options_.target, std::string_view{line});
    }
}

std::string Jdk8Log::stamp(Time now) const {
    return (options_.dateStamps ? process_.localDate(now) + ": " : "") +
           (options_.timeStamps ? inUnits(now, second, 3) + ": " : "");
}

// HotSpot prints it in the middle of the collection's line.
std::string Jdk8Log::ageTable(const LoggedCollection& collection) const {
    if (!options_.tenuring || !collection.tenuring) {
        return {};
    }
    std::string text =
        std::format("\n{} (max {})\n", collection.tenuring->conclusion(), collection.tenuring->maxThreshold);
    for (const std::string& row : collection.tenuring->rows()) {
        text += row + '\n';
    }
    return text;
}

std::string Jdk8Log::generationOf(const LoggedCollection& collection) const {
    const HeapUsage& before = collection.before;
    const HeapUsage& after = collection.after;
    if (!options_.details || !after.layout.hasGenerations()) {
        return ageTable(collection);
    }
    const Time took = collection.ended - collection.began;
    if (collection.kind != LoggedCollection::Kind::Young) {
        return std::format("{}[Tenured:{}", stamp(collection.began),
                           outcomeOf(before.old(), after.old(), took));
    }
    return std::format("{}[DefNew{}{}:{}", stamp(collection.began),
                       collection.promotionFailed ? " (promotion failed) " : "", ageTable(collection),
                       outcomeOf(before.young(), after.young(), took));
}

void Jdk8Log::collectionEnded(const LoggedCollection& collection) {
    if (collection.kind == LoggedCollection::Kind::Cycle) {
        return;
    }
    if (collection.promotionFailed) {
        failed_ = collection;
        return;
    }
    const std::optional<LoggedCollection> failed = std::exchange(failed_, std::nullopt);
    if (!options_.gc && !options_.details) {
        const std::string table = ageTable(collection);
        write(std::string_view{table}.substr(0, table.rfind('\n')));
        return;
    }
    const LoggedCollection& first = failed ? *failed : collection;
    write(stamp(first.began) + openingOf(first) + (failed ? generationOf(*failed) : "") +
          generationOf(collection) +
          outcomeOf(first.before.whole(), collection.after.whole(), collection.ended - first.began));
}

void Jdk8Log::safepointRequested(const LoggedSafepoint& safepoint) {
    if (options_.applicationTime) {
        write(std::format("{}Application time: {} seconds", stamp(safepoint.requested),
                          secondsIn(safepoint.requested - safepoint.previousEnded)));
    }
}

void Jdk8Log::safepointEnded(const LoggedSafepoint& safepoint) {
    if (options_.stoppedTime) {
        write(std::format(
            "{}Total time for which application threads were stopped: {} seconds, Stopping threads "
            "took: {} seconds",
            stamp(safepoint.released), secondsIn(safepoint.released - safepoint.requested),
            secondsIn(safepoint.reached - safepoint.requested)));
    }
}

void Jdk8Log::runEnded(const HeapUsage& heap, Time /*now*/) {
    if (options_.details) {
        write(joined(heap.summary(), "\n"));
    }
}

} // namespace stillpoint
