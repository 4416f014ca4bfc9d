#pragma once

#include "sim/trace/collections_state.hpp"
#include "sim/trace/output_state.hpp"
#include "sim/trace/profile_state.hpp"

#include <span>

namespace stillpoint {

/// A whole run's figures, gathered from its events without keeping them.
struct Tally {
    enum class Keep : std::uint8_t { Figures, EveryPause };

    Tally(std::shared_ptr<const RunTables> runTables, Keep what)
        : tables{std::move(runTables)}, keep{what}, state{*tables}, heap{*tables} {}

    void add(const Event& event);

    [[nodiscard]] Outcome outcome() const { return state.outcome.value_or(Outcome::Stopped); }

    [[nodiscard]] std::int64_t safepoints() const { return std::ssize(reaching) - handshakes; }
    /// Of the slowest pause.
    [[nodiscard]] const Arrival* straggler() const { return slowest ? slowest->straggler() : nullptr; }

    std::shared_ptr<const RunTables> tables;
    Keep keep;
    ThreadsState state;
    ProfileState profile;
    CollectionsState heap;
    Time duration = 0;
    Time running = 0; ///< in Java code, summed over the threads
    bool ranCompiledCode = false;

    // Of the safepoints and handshakes that were reached.
    std::vector<Pause> pauses; ///< if every pause is kept
    std::vector<Time> reaching;
    std::optional<Pause> slowest;
    Time paused = 0; ///< leaving out the handshakes
    Time held = 0;
    std::int64_t handshakes = 0;
    /// One that was still being waited for when the run ended.
    std::optional<Pause> unreached;
    std::vector<Arrival> neverArrived; ///< as far as they had got

    std::vector<Collection> collections; ///< if every pause is kept
    /// For how long the collector kept threads from running, each time: its pauses, or its cascades.
    std::vector<Time> collectorPauses;
    std::int64_t polls = 0;   ///< counted under the stepped clock only
    std::int64_t tenured = 0; ///< likewise: objects that young collections moved to the old generation
    std::int64_t signals = 0;
    std::int64_t misses = 0;
    Time firstQueuedAt = never;
    std::int64_t dropped = 0;
    std::int64_t deferred = 0;
    std::int64_t promotions = 0;   ///< of methods
    std::int64_t replacements = 0; ///< on the stack
    std::int64_t deoptimizations = 0;
    std::int64_t gaps = 0;
    std::vector<std::string> survivors;
    std::uint64_t eventHash = 0xcbf29ce484222325;

private:
    void addPause(const Pause& pause);
    void addToHeap(const Event& event);
    void hash(const Event& event);
};

} // namespace stillpoint
