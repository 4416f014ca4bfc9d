#include "sim/exchange/log/unified_log.hpp"

namespace stillpoint {
namespace {

std::string numbered(std::int64_t collection, std::string_view message) {
    return std::format("GC({}) {}", collection, message);
}

std::string titleOf(const LoggedCollection& collection) {
    using enum LoggedCollection::Kind;
    switch (collection.kind) {
    case Young: return std::format("Pause Young ({})", collection.cause);
    case Full: return std::format("Pause Full ({})", collection.cause);
    case InitialMark: return "Pause Initial Mark";
    case Remark: return "Pause Remark";
    case Cycle: break;
    }
    return "Concurrent Cycle";
}

std::string changeIn(std::string_view name, HeapUsage::Part before, HeapUsage::Part after) {
    return std::format("{}: {}K({}K)->{}K({}K)", name, kilobytesIn(before.used), kilobytesIn(before.capacity),
                       kilobytesIn(after.used), kilobytesIn(after.capacity));
}

} // namespace

UnifiedLog::UnifiedLog(const std::vector<LogOutput>& outputs, const LoggedProcess& process, LogSink sink)
    : process_{process}, sink_{std::move(sink)} {
    for (const LogOutput& output : outputs) {
        outputs_.push_back({output});
    }
}

void UnifiedLog::write(Time now, LogLevel level, LogTags tags, std::string_view message) {
    for (auto& [output, widths] : outputs_) {
        if (!output.takes(tags, level)) {
            continue;
        }
        std::string line;
        for (const Decorator decorator : output.decorators) {
            const std::string text = decoration(decorator, now, level, tags);
            widths[decorator] = std::max(widths[decorator], text.size());
            line += std::format("[{:<{}}]", text, widths[decorator]);
        }
        sink_(output.target, std::format("{}{}{}", line, line.empty() ? "" : " ", message));
    }
}

std::string UnifiedLog::decoration(Decorator decorator, Time now, LogLevel level, LogTags tags) const {
    switch (decorator) {
    case Decorator::LocalTime: return process_.localDate(now);
    case Decorator::UtcTime: return process_.utcDate(now);
    case Decorator::Uptime: return inUnits(now, second, 3) + "s";
    case Decorator::TimeMillis: return std::format("{}ms", process_.at(now).time_since_epoch().count());
    case Decorator::UptimeMillis: return std::format("{}ms", now / millisecond);
    case Decorator::TimeNanos: // its origin is arbitrary
    case Decorator::UptimeNanos: return std::format("{}ns", now);
    case Decorator::Pid: return std::to_string(process_.id);
    case Decorator::Level: return std::string{nameOf(logLevelNames, level)};
    case Decorator::Tags: break;
    }
    return std::string{nameOf(logTagNames, tags)};
}

void UnifiedLog::collectionBegan(const LoggedCollection& collection) {
    write(collection.began, LogLevel::Info,
          collection.kind == LoggedCollection::Kind::Cycle ? LogTags::Gc : LogTags::Start,
          numbered(collection.number, titleOf(collection)));
}

void UnifiedLog::phaseBegan(const LoggedPhase& phase) {
    write(phase.began, LogLevel::Info, LogTags::PhasesStart, numbered(phase.collection, phase.name));
}

void UnifiedLog::phaseEnded(const LoggedPhase& phase, Time now) {
    write(now, LogLevel::Info, LogTags::Phases,
          numbered(phase.collection,
                   std::format("{} {}ms", phase.name, inUnits(now - phase.began, millisecond, 3))));
}

void UnifiedLog::collectionEnded(const LoggedCollection& collection) {
    const auto say = [&](LogTags tags, std::string_view message, LogLevel level = LogLevel::Info) {
        write(collection.ended, level, tags, numbered(collection.number, message));
    };
    if (const std::optional<Tenuring>& tenuring = collection.tenuring) {
        const std::string most = std::format(" (max threshold {})", tenuring->maxThreshold);
        say(LogTags::Age, tenuring->conclusion() + most, LogLevel::Debug);
        say(LogTags::Age, std::format("Age table with threshold {}{}", tenuring->threshold, most),
            LogLevel::Trace);
        for (const std::string& row : tenuring->rows()) {
            say(LogTags::Age, row, LogLevel::Trace);
        }
    }
    if (collection.promotionFailed) {
        say(LogTags::Promotion, "Promotion failed");
    }
    const HeapUsage& before = collection.before;
    const HeapUsage& after = collection.after;
    if (after.layout.hasGenerations()) {
        say(LogTags::Heap,
            std::format("{} {} {}", changeIn("DefNew", before.young(), after.young()),
                        changeIn("Eden", before.of(SpaceId::Eden), after.of(SpaceId::Eden)),
                        changeIn("From", before.of(before.fromSpace), after.of(after.fromSpace))));
        say(LogTags::Heap, changeIn("Tenured", before.old(), after.old()));
    }
    say(LogTags::Gc, std::format("{} {}M->{}M({}M) {}ms", titleOf(collection), before.whole().used >> 20,
                                 after.whole().used >> 20, after.whole().capacity >> 20,
                                 inUnits(collection.ended - collection.began, millisecond, 3)));
}

void UnifiedLog::safepointEnded(const LoggedSafepoint& safepoint) {
    const auto& [operation, previousEnded, requested, reached, released] = safepoint;
    write(released, LogLevel::Info, LogTags::Safepoint,
          std::format(
              R"(Safepoint "{}", Time since last: {} ns, Reaching safepoint: {} ns, At safepoint: {} ns, )"
              "Total: {} ns",
              operation, requested - previousEnded, reached - requested, released - reached,
              released - requested));
}

void UnifiedLog::runEnded(const HeapUsage& heap, Time now) {
    for (const std::string& line : heap.summary()) {
        write(now, LogLevel::Info, LogTags::Exit, line);
    }
}

} // namespace stillpoint
