#pragma once

#include "sim/trace/roots_state.hpp"

#include "sim/trace/collections_state.hpp"
#include "sim/trace/output_state.hpp"
#include "sim/trace/profile_state.hpp"
#include "sim/trace/queue_state.hpp"
#include "sim/trace/reachability.hpp"

namespace stillpoint {

/// Everything that the panes draw at one moment: a fold over the events so far, and nothing else.
struct WorldState {
    explicit WorldState(const RunTables& tables)
        : threads{tables}, heap{tables}, roots{tables}, collections{tables} {}

    void apply(const Event& event);

    [[nodiscard]] const RunTables& tables() const { return *threads.tables; }

    /// Whether the roots are all known, so that what they do not reach is surely garbage.
    [[nodiscard]] bool knowsGarbage() const;
    [[nodiscard]] Reachability reachability() const { return {heap, roots}; }
    /// The object that an event is about, just after that event. 0 if there is none.
    [[nodiscard]] ObjectId subjectOf(const Event& event) const;

    ThreadsState threads;
    HeapState heap;
    RootsState roots;
    CollectionsState collections;
    QueueState queue;
    ProfileState profile;
    OutputState output;
    bool skipEnded = false;
    // The last few of each, the earliest first.
    std::deque<Event> tierChanges;
    std::deque<std::pair<Event, ObjectId>> biasChanges;
    std::optional<Event> latest; ///< the last notable event

private:
    void followMaking(const Event& event);
};

/// Whether the event is worth a step and a caption of its own.
[[nodiscard]] bool isNotable(const Event& event);

/// Whether it is about the class library's own code or objects, as far as the event alone can say.
[[nodiscard]] bool isLibrarysOwn(const Event& event, const RunTables& tables);
/// Whether it is a notable thing that happens to one object.
[[nodiscard]] bool isAboutObject(const Event& event);

} // namespace stillpoint
