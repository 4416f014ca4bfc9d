// The seam between the engine and time.
//
// Protocols and collectors are written once, against this interface. Under the live clock its
// threads are OS threads and time is in nanoseconds. Under the stepped clock they are fibers that
// take turns, and time is in ticks.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>

namespace stillpoint {

/// A moment or a duration in the clock's own unit: ticks or nanoseconds.
using Time = std::int64_t;
/// A duration in ticks under either clock, as scripts write it.
using Ticks = std::int64_t;
/// A word that threads can wait on.
using Word = std::atomic<std::uint32_t>;

inline constexpr Time never = std::numeric_limits<Time>::max();
inline constexpr Time microsecond = 1'000;
inline constexpr Time millisecond = 1'000'000;
inline constexpr Time second = 1'000'000'000;

/// How many nanoseconds so many ticks last. It stops at some decades: long enough to mean "for ever",
/// and short enough to add to another time.
constexpr Time nanosecondsOf(Ticks ticks, Time tick) {
    constexpr Time longest = never / 8;
    return ticks > longest / tick ? longest : ticks * tick;
}

enum class ClockKind : std::uint8_t { Stepped, Live };

/// Of a live run's threads. Low lets a window draw on time, however busy they are.
enum class Priority : std::uint8_t { Normal, Low };

/// For objects that threads hold on to: they are neither copied nor moved.
class Pinned {
public:
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;

protected:
    Pinned() = default;
    ~Pinned() = default;
};

class Clock : Pinned {
public:
    virtual ~Clock() = default;

    [[nodiscard]] virtual ClockKind kind() const = 0;
    [[nodiscard]] virtual Time now() const = 0;
    /// How long so many ticks last.
    [[nodiscard]] virtual Time duration(Ticks ticks) const = 0;

    /// A point at which another thread may get in first. It takes no time.
    virtual void step() = 0;
    /// Charges the modelled cost of something. Live, it has just cost what it costs.
    virtual void spend(Ticks ticks) = 0;
    /// Lets other threads move, inside a loop that has been waiting for them for `waited`.
    virtual void relax(Time waited) = 0;

    /// Sleeps while `word` is `seen`, until `deadline` at most. It may return early.
    virtual void wait(Word& word, std::uint32_t seen, Time deadline) = 0;
    virtual void wake(Word& word) = 0;

    enum class Role : std::uint8_t { VmThread, Mutator };
    virtual void start(Role role, std::function<void()> thread) = 0;
};

} // namespace stillpoint
