#include "sim/trace/collections_state.hpp"

#include <algorithm>

namespace stillpoint {

Address CollectionsState::inUse() const {
    return std::ranges::fold_left(used_, Address{0}, std::plus{});
}

void CollectionsState::apply(const Event& event, const ThreadsState& threads) {
    if (const auto* began = event.as<event::CollectionBegan>()) {
        latest = Collection{.plan = *began, .began = event.time, .usedBefore = inUse()};
        ++(began->kind == CollectionKind::Young ? young : full);
        stoppedSince_ = threads.inPause() ? event.time : never;
        counting_ = {};
        ages = began->kind == CollectionKind::Young ? ages : AgeTable{};
    } else if (const auto* occupancy = event.as<event::Occupancy>()) {
        used_[static_cast<std::size_t>(occupancy->space)] = occupancy->words * objectAlignment;
        // A collection's own figures come one space at a time.
        peak = stoppedSince_ == never ? std::max(peak, inUse()) : peak;
    } else if (const auto* measured = event.as<event::HeapMeasured>()) {
        // At the end of a run, garbage that no collection has seen is in use too.
        const bool collected = inProgress() || !threads.tables->collector.traits().traces;
        kept = std::max<Address>(kept, collected ? measured->used * objectAlignment : 0);
        fragmented = measured->largest < measured->free
                         ? std::optional{event::HeapFragmented{0, measured->free, measured->largest}}
                         : std::nullopt;
        fragmentation =
            std::max(fragmentation,
                     measured->free == 0 ? 0 : 1 - (static_cast<double>(measured->largest) / measured->free));
    } else if (const auto* failed = event.as<event::HeapFragmented>()) {
        fragmented = *failed;
    } else if (const auto* cascade = event.as<event::CascadeEnded>()) {
        longestCascade = std::ranges::max(longestCascade, *cascade, {}, &event::CascadeEnded::objects);
    } else if (const auto* count = event.as<event::CountChanged>();
               count != nullptr && event.thread != vmThreadId) {
        ++countUpdates;
        contendedUpdates += count->contended;
    } else if (const auto* counted = event.as<event::Counted>()) {
        totals.add(counted->counter, counted->total);
    } else if (latest && latest->ended == never) {
        follow(event, *latest, threads);
    }
}

void CollectionsState::follow(const Event& event, Collection& collection, const ThreadsState& threads) {
    if (const auto* cohort = event.as<event::CohortCounted>()) {
        survival.byAge[cohort->age].found += cohort->before * objectAlignment;
        survival.byAge[cohort->age].survived += cohort->survived * objectAlignment;
        counting_.add(cohort->age, cohort->kept * objectAlignment);
    } else if (const auto* chosen = event.as<event::ThresholdChosen>()) {
        threshold = chosen->threshold;
        ages = counting_;
    } else if (event.is<event::PromotionFailed>()) {
        collection.promotionFailed = true;
    } else if (event.is<event::SafepointReached>() && threads.pause &&
               threads.pause->request.operation == Operation::Remark) {
        stoppedSince_ = event.time;
    } else if (event.is<event::SafepointReleased, event::CollectionEnded>()) {
        collection.pause += event.time - std::min(std::exchange(stoppedSince_, never), event.time);
        if (event.is<event::CollectionEnded>()) {
            collection.ended = event.time;
            collection.usedAfter = inUse();
        }
    }
}

} // namespace stillpoint
