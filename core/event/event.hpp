// Events: the only way in which anything gets out of the engine.
//
// An event is a small fixed-size record. Names and code stay in immutable side tables, to which
// events refer by index. Objects are named by their address at that moment; a reader that follows
// the moves can give each a lasting identity, so the engine needs no table for it.
#pragma once

#include "core/event/counters.hpp"
#include "core/event/vocabulary.hpp"
#include "core/platform/clock.hpp"

#include <array>
#include <string_view>
#include <variant>

namespace stillpoint {
namespace event {

// clang-format off
// The summary, which is always recorded. Threads:
struct StateChanged       { ThreadState state; Reason reason; Site site; };
struct Printed            { std::uint32_t text; };
struct PrintedNumber      { std::int64_t value; };
struct PrintedObject      { std::uint32_t classId; std::uint32_t name; };

struct ThreadAdded        { ThreadId target; };
struct Failed             { Site site; Failure failure; std::uint32_t operand; };
struct AddressStale       { Site site; Ref was; Ref now; };
struct Profiled           { CodeId code; std::uint32_t pc; ThreadId target; };
// A reference that a missing safeguard let go stale: how it came to be, and then its use.
struct ReferenceHidden    { Site site; std::uint32_t ticksAgo; ThreadId by; };
struct ObjectLost         { std::uint32_t ticksAgo; std::uint32_t collection; Phase phase; std::uint32_t name; };
struct StaleUse           { Site site; Ref was; Ref now; };
// Tiers:
struct MethodPromoted     { CodeId code; };
struct FrameReplaced      { Site site; CodeId from; Replacement why; };
// Safepoints. With a single target, it is a handshake.
struct SafepointRequested { Operation operation; Cause cause; ThreadId requester; ThreadId target; };
struct InterruptSent      { ThreadId target; };
struct InterruptMissed    { Site site; Miss why; ThreadId target; };
struct TrapsPlanted       { std::uint32_t count; };
struct Sampled            { CodeId code; std::uint32_t pc; ThreadId target; };
struct Arrived            { Time after; ThreadId target; ThreadState state; };
struct ProcessorShare     { std::uint32_t percent; ThreadId target; }; // of its wait, for which it ran
struct SafepointReached   {};
struct SafepointReleased  {};
// Operations:
struct OperationQueued    { Operation operation; };
struct OperationDropped   { Operation operation; ThreadId requester; };
struct CollectionDeferred { Operation operation; ThreadId requester; };
struct FrameDumped        { Site site; ThreadId target; std::uint32_t depth; };
struct FramesInvalidated  { std::uint32_t count; };
struct MonitorsDeflated   { std::uint32_t count; };
struct BiasChanged        { std::uint64_t header; Ref object; BiasChange change; };
// Collections:
struct CycleRequested     { Cause cause; };
struct CollectionIgnored  {};
struct HeapFragmented     { std::uint32_t words; std::uint32_t free; std::uint32_t largest; };
struct CollectionBegan    { CollectionKind kind; Technique technique; std::uint32_t clearsSoft; };
struct PhaseBegan         { Phase phase; };
struct FrameFound         { Site site; ThreadId target; std::uint32_t depth; };
struct RootFound          { RootSlot slot; Ref value; };
struct FalseRootFound     { RootSlot slot; Ref value; };
struct RootRewritten      { RootSlot slot; Ref value; };
struct WeakRootUpdated  { std::uint32_t index; Ref was; Ref value; };
struct RootsSkipped       {};
struct ClassUnloaded      { std::uint32_t classId; };
struct PromotionFailed    {};
struct CohortCounted      { std::uint32_t age; std::uint32_t before; std::uint32_t survived; std::uint32_t kept; }; // words
struct ThresholdChosen    { std::uint32_t threshold; };
struct BoundaryMoved      { Ref to; };
struct HeapMeasured       { std::uint32_t used; std::uint32_t free; std::uint32_t largest; }; // words
struct CollectionEnded    { SpaceId fromSpace; };
struct CascadeEnded       { Time took; std::int64_t objects; };
struct Occupancy          { SpaceId space; std::uint32_t words; };
struct HeapDamaged        { Damage damage; Ref near; };
// The run:
struct Counted            { Counter counter; std::int64_t total; };
struct NamedSurvivor      { std::uint32_t name; };
struct Steered            { Steering how; ThreadId target; Ref object; std::uint32_t revision; };
struct SkipEnded          {}; // from here on, objects and instructions are recorded
struct RunEnded           { Outcome outcome; };
struct Gap                {}; // events are missing from here to this thread's next one

// Objects: as they change under the stepped clock, and from a snapshot at each live pause.
struct SnapshotBegan      {};
struct SnapshotSkipped    {};
struct ObjectPlaced       { Ref object; std::uint32_t classId; std::uint32_t length; std::uint32_t age; };
struct ObjectNamed        { Ref object; std::uint32_t name; };
struct FieldStored        { Ref holder; std::uint32_t offset; Ref value; };
struct HeaderChanged      { std::uint64_t header; Ref object; HeaderChange change; };
struct CountChanged       { Ref object; std::int32_t by; std::uint32_t contended; };
struct BarrierLogged      { Ref object; };
struct ChunkListed        { std::int64_t rank; Ref start; std::uint32_t words; };
struct ChunkUnlisted      { Ref start; };
struct FreeListCleared    {};
struct FreeListSearched   { std::uint32_t words; std::uint32_t length; Ref found; };
struct TlabTaken          { Ref start; std::uint32_t words; };
struct CardChanged        { std::uint32_t card; std::uint32_t dirty; };
struct CardScanned        { std::uint32_t card; };
struct ObjectMarked       { Ref object; };
struct ObjectScanned      { Ref object; };
struct ReferenceRuled     { Ref object; Ruling ruling; };
struct FinalizerQueued    { Ref object; };
struct ObjectKept         { Ref object; };
struct ObjectFreed        { Ref object; };
struct ObjectForwarded    { Ref object; Ref to; };
struct FieldsAdjusted     { Ref object; };
struct ObjectMoved        { Ref from; Ref to; std::uint32_t age; Move why; };
struct UnmarkedFreed      {};
struct SpaceEmptied       { SpaceId space; };

// Instructions: under the stepped clock only.
struct FrameEntered       { CodeId code; };
struct FrameLeft          {};
struct Executed           { Site site; };
struct Polled             {};
struct NumberSet          { std::int64_t value; std::uint64_t variable; };
struct RootSet            { RootSlot slot; Ref value; };
// clang-format on

/// A piece of a Java program's output, in UTF-8.
struct Wrote {
    std::array<char, 14> bytes;
    std::uint8_t count;
    Stream stream;

    [[nodiscard]] std::string_view text() const { return {bytes.data(), count}; }

    /// As many whole characters as fit, up to the end of a line.
    static Wrote takeFrom(std::string_view& rest, Stream stream) {
        Wrote piece{.stream = stream};
        std::size_t count = std::min({rest.size() - 1, rest.find('\n'), piece.bytes.size() - 1}) + 1;
        while (count > 1 && count < rest.size() && (rest[count] & 0xC0) == 0x80) {
            --count;
        }
        piece.count = static_cast<std::uint8_t>(rest.copy(piece.bytes.data(), count));
        rest.remove_prefix(count);
        return piece;
    }
};

using Any = std::variant<
    StateChanged, Printed, PrintedNumber, Failed, AddressStale, Profiled, MethodPromoted, FrameReplaced,
    SafepointRequested, InterruptSent, InterruptMissed, TrapsPlanted, Sampled, Arrived, ProcessorShare,
    SafepointReached, SafepointReleased, OperationQueued, OperationDropped, CollectionDeferred, FrameDumped,
    FramesInvalidated, MonitorsDeflated, BiasChanged, WeakRootUpdated, CollectionBegan, PhaseBegan,
    FrameFound, RootFound, RootRewritten, RootsSkipped, CollectionEnded, Occupancy, HeapDamaged,
    NamedSurvivor, RunEnded, Gap, SnapshotBegan, SnapshotSkipped, ObjectPlaced, ObjectNamed, FieldStored,
    TlabTaken, CardChanged, CardScanned, ObjectMarked, ObjectForwarded, ObjectMoved, UnmarkedFreed,
    SpaceEmptied, FrameEntered, FrameLeft, Executed, Polled, NumberSet, RootSet, PrintedObject,
    ReferenceHidden, ObjectLost, StaleUse, CycleRequested, CollectionIgnored, HeapFragmented, FalseRootFound,
    ClassUnloaded, PromotionFailed, CohortCounted, ThresholdChosen, BoundaryMoved, HeapMeasured, CascadeEnded,
    Counted, HeaderChanged, CountChanged, BarrierLogged, ChunkListed, ChunkUnlisted, FreeListCleared,
    FreeListSearched, ObjectScanned, ReferenceRuled, FinalizerQueued, ObjectKept, ObjectFreed, FieldsAdjusted,
    Steered, Wrote, ThreadAdded, SkipEnded>;

} // namespace event

struct Event {
    Time time = 0;
    ThreadId thread = vmThreadId; ///< the thread that recorded it
    event::Any what;

    template <class Kind> [[nodiscard]] const Kind* as() const { return std::get_if<Kind>(&what); }
    template <class... Kinds> [[nodiscard]] bool is() const {
        return (std::holds_alternative<Kinds>(what) || ...);
    }

    /// Whether it says what becomes of one object or card, or of all the objects in a space.
    [[nodiscard]] bool followsObjects() const {
        using namespace event;
        return is<ObjectPlaced, ObjectNamed, FieldStored, HeaderChanged, CountChanged, BarrierLogged,
                  CardChanged, CardScanned, ObjectMarked, ObjectScanned, ReferenceRuled, FinalizerQueued,
                  ObjectKept, ObjectFreed, ObjectForwarded, FieldsAdjusted, ObjectMoved, UnmarkedFreed>();
    }
    [[nodiscard]] bool followsInstructions() const {
        using namespace event;
        return is<FrameEntered, FrameLeft, Executed, Polled, NumberSet, RootSet>();
    }
};

/// Events give sizes in words, so that any heap's fit in 32 bits.
constexpr std::uint32_t wordsIn(Address bytes) {
    return static_cast<std::uint32_t>(bytes / objectAlignment);
}

/// More would be too many to draw, or to keep a picture of.
inline constexpr std::size_t mostObjectsFollowed = 65'536;

/// What is recorded beyond the summary. It never changes what a stepped run does.
struct EventDetail {
    bool objects = false;
    bool instructions = false;

    bool operator==(const EventDetail&) const = default;
};

} // namespace stillpoint
