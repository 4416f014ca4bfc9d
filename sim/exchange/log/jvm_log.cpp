#include "sim/exchange/log/jvm_log.hpp"

#include "sim/exchange/log/hotspot_names.hpp"

namespace stillpoint {

JvmLog::JvmLog(const RunTables& tables, const Settings& settings, const LoggedProcess& process,
               const LogSink& sink)
    : wanted_{settings.log.any()}, unit_{tables.clock == ClockKind::Live ? 1 : settings.tick},
      timeout_{settings.log.reportsTimeouts ? settings.log.timeout.in(tables.clock, settings.tick) : never},
      unified_{settings.log.outputs, process, sink}, jdk8_{settings.log.print, process, sink},
      threads_{tables}, collections_{tables}, heap_{tables.layout} {
    const CollectorKind kind = tables.collector.kind;
    unified_.write(0, LogLevel::Info, LogTags::Gc,
                   std::format("Using {}", kind == CollectorKind::Generational
                                               ? "Serial"
                                               : nameOf(collectorNames, kind)));
}

void JvmLog::add(const Event& event) {
    if (!wanted_) {
        return;
    }
    watchForTimeout(event.time);
    const bool wasInPause = threads_.inPause();
    threads_.apply(event);
    collections_.apply(event, threads_);
    followCollection(event);
    if (const std::optional<Pause>& pause = threads_.pause;
        pause && !pause->isHandshake() && (wasInPause || threads_.inPause())) {
        followSafepoint(event, *pause);
    }
    if (event.is<event::Gap>() && event.thread == vmThreadId) {
        collection_.reset();
        phase_.reset();
        threads_.pause.reset();
        unified_.write(nanoseconds(event.time), LogLevel::Warning, LogTags::Gc,
                       "The log has fallen behind the run, and some lines are missing here");
    } else if (const auto* ended = event.as<event::RunEnded>();
               ended != nullptr && ended->outcome != Outcome::Corrupted) {
        tell(&LogFormat::runEnded, heap_, nanoseconds(event.time));
    }
}

// The VM thread samples late threads, so there are events even while nothing else happens.
void JvmLog::watchForTimeout(Time now) {
    const std::optional<Pause>& pause = threads_.pause;
    if (!pause || !threads_.waiting() || pause->isHandshake() || pause->number == lastTimedOut_ ||
        now - pause->requestedAt <= timeout_) {
        return;
    }
    lastTimedOut_ = pause->number;
    const auto warn = [&](std::string_view message) {
        unified_.write(nanoseconds(pause->requestedAt + timeout_), LogLevel::Warning, LogTags::Safepoint,
                       message);
    };
    warn("# SafepointSynchronize::begin: Timeout detected:");
    warn("# SafepointSynchronize::begin: Timed out while spinning to reach a safepoint.");
    warn("# SafepointSynchronize::begin: Threads which did not reach the safepoint:");
    for (ThreadId thread = 0; thread < threads_.threads.size(); ++thread) {
        if (threads_.isLate(thread)) {
            warn(std::format("# \"{}\" runnable", threads_.tables->threadName(thread)));
        }
    }
    warn("# SafepointSynchronize::begin: (End of list)");
}

void JvmLog::followSafepoint(const Event& event, const Pause& pause) {
    const Time now = nanoseconds(event.time);
    const auto safepoint = [&] {
        return LoggedSafepoint{hotspot::operationOf(pause.request), lastSafepointEnded_,
                               nanoseconds(pause.requestedAt), nanoseconds(pause.reachedAt), now};
    };
    if (event.is<event::SafepointRequested>()) {
        tell(&LogFormat::safepointRequested, safepoint());
    } else if (event.is<event::SafepointReached>() && pause.request.operation == Operation::Remark) {
        begin(collection_, LoggedCollection::Kind::Remark, now);
    } else if (event.is<event::SafepointReleased>() && pause.reached()) {
        if (collection_ && collection_->kind > LoggedCollection::Kind::Cycle) {
            end(collection_, now);
        }
        tell(&LogFormat::safepointEnded, safepoint());
        lastSafepointEnded_ = now;
    }
}

void JvmLog::followCollection(const Event& event) {
    if (const auto* occupancy = event.as<event::Occupancy>()) {
        heap_.used[static_cast<std::size_t>(occupancy->space)] = collections_.usedIn(occupancy->space);
        // A remark's figures are announced just after the safepoint is reached.
        if (collection_ && collection_->kind == LoggedCollection::Kind::Remark) {
            collection_->before = heap_;
        }
    } else if (const auto* moved = event.as<event::BoundaryMoved>()) {
        heap_.layout.moveBoundary(addressOf(moved->to));
    } else if (const auto* began = event.as<event::CollectionBegan>()) {
        beginCollection(*began, nanoseconds(event.time));
    } else if (const auto* ended = event.as<event::CollectionEnded>()) {
        heap_.fromSpace = ended->fromSpace;
        enterPhase({}, nanoseconds(event.time));
        end(collection_ ? collection_ : cycle_, nanoseconds(event.time));
    } else if (!collection_) {
        return;
    } else if (const auto* phase = event.as<event::PhaseBegan>()) {
        if (const std::string_view name = hotspot::phaseOf(phase->phase); compacting_ && !name.empty()) {
            enterPhase(name, nanoseconds(event.time));
        }
    } else if (event.is<event::PromotionFailed>()) {
        collection_->promotionFailed = true;
    } else if (event.is<event::ThresholdChosen>()) {
        collection_->tenuring = tenuring();
    }
}

void JvmLog::beginCollection(const event::CollectionBegan& began, Time now) {
    using enum LoggedCollection::Kind;
    compacting_ = began.technique == Technique::MarkCompact;
    if (began.technique == Technique::Concurrent) {
        begin(cycle_, Cycle, now);
        begin(collection_, InitialMark, now);
    } else {
        begin(collection_, began.kind == CollectionKind::Young ? Young : Full, now);
    }
}

void JvmLog::begin(std::optional<LoggedCollection>& slot, LoggedCollection::Kind kind, Time now) {
    const std::optional<Pause>& pause = threads_.pause;
    // With stop-the-world disabled, no safepoint says who asked.
    const std::string_view cause = pause && !pause->released() ? hotspot::causeOf(pause->request) : "Unknown";
    const std::int64_t number = cycle_ && kind > LoggedCollection::Kind::Cycle ? cycle_->number : begun_++;
    slot = LoggedCollection{
        .number = number, .kind = kind, .cause = cause, .began = now, .before = heap_, .after = heap_};
    tell(&LogFormat::collectionBegan, *slot);
}

void JvmLog::end(std::optional<LoggedCollection>& slot, Time now) {
    if (std::optional<LoggedCollection> collection = std::exchange(slot, std::nullopt)) {
        collection->ended = now;
        collection->after = heap_;
        tell(&LogFormat::collectionEnded, *collection);
    }
}

/// Ends the phase in progress, and unless `name` is empty, begins another.
void JvmLog::enterPhase(std::string_view name, Time now) {
    if (const std::optional<LoggedPhase> over = std::exchange(phase_, std::nullopt)) {
        tell(&LogFormat::phaseEnded, *over, now);
    }
    if (collection_ && !name.empty()) {
        tell(&LogFormat::phaseBegan, phase_.emplace(collection_->number, name, now));
    }
}

Tenuring JvmLog::tenuring() const {
    const RunTables& tables = *threads_.tables;
    const CollectorOptions& options =
        threads_.revision > 0 ? tables.revisedCollector[threads_.revision - 1] : tables.collector;
    return {collections_.ages, AgeTable::target(heap_.layout.reserve(), options.targetSurvivorPercent),
            collections_.threshold, options.maxTenuringThreshold};
}

} // namespace stillpoint
