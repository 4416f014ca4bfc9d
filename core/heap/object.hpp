// An object in the heap, and its mark word.
//
//   63   55      54..39   38..8    6..3   2   1..0
//   0    0       0        hash     age    0   01     an ordinary object; a hash of 0 is none yet
//   0    0       0        hash     age    0   10     one that has a monitor
//   0    epoch   thread   hash     age    1   01     biased to that thread, or as yet to none
//   0    0       0        new ref  age    0   11     forwarded: it has moved, or is about to
//   1    its size in the low bits                    a filler
//
// The hash and the low bits are where HotSpot has them. HotSpot plugs a hole with a dummy int array;
// our filler is a single word, so that any hole can take one.

#pragma once

#include "core/code/class_info.hpp"

#include <atomic>
#include <cstddef>
#include <optional>

namespace stillpoint {

class MarkWord {
public:
    static constexpr std::uint32_t maxAge = 15;
    static constexpr std::uint32_t hashMask = 0x7FFF'FFFF;

    explicit constexpr MarkWord(std::uint64_t bits) : bits_{bits} {}
    static constexpr MarkWord ofAge(std::uint32_t age) { return MarkWord{unlocked | (age << ageShift)}; }
    static constexpr MarkWord filler(Address bytes) { return MarkWord{fillerBit | bytes}; }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    bool operator==(const MarkWord&) const = default;
    /// Neither forwarded, nor a filler, nor nonsense.
    [[nodiscard]] bool isOrdinary() const {
        return (lockBits() == unlocked || hasMonitor()) && (bits_ & unusedBits) == 0 &&
               (isBiasable() || *this == unbiased());
    }

    [[nodiscard]] std::uint32_t age() const { return (bits_ >> ageShift) & maxAge; }
    [[nodiscard]] MarkWord withAge(std::uint32_t age) const {
        return with(maxAge << ageShift, age << ageShift);
    }
    [[nodiscard]] std::uint32_t hash() const { return (bits_ >> hashShift) & hashMask; }
    [[nodiscard]] MarkWord withHash(std::uint64_t hash) const {
        return with(std::uint64_t{hashMask} << hashShift, hash << hashShift);
    }

    [[nodiscard]] std::uint32_t lockBits() const { return bits_ & forwarded; }
    [[nodiscard]] bool hasMonitor() const { return lockBits() == inflated; }
    [[nodiscard]] MarkWord withMonitor(bool has) const { return with(forwarded, has ? inflated : unlocked); }

    [[nodiscard]] bool isBiasable() const { return (bits_ & biasable) != 0; }
    [[nodiscard]] std::optional<ThreadId> biasOwner() const {
        const auto owner = static_cast<std::uint16_t>(bits_ >> ownerShift);
        return owner != 0 ? std::optional<ThreadId>{owner - 1} : std::nullopt;
    }
    [[nodiscard]] bool epoch() const { return ((bits_ >> epochShift) & 1) != 0; }
    [[nodiscard]] MarkWord unbiased() const { return with(biasBits, 0); }
    [[nodiscard]] MarkWord biasedToNobody() const { return with(biasBits, biasable); }
    [[nodiscard]] MarkWord biasedTo(ThreadId thread, bool inEpoch) const {
        return with(biasBits, biasable | (std::uint64_t{thread + 1} << ownerShift) |
                                  (std::uint64_t{inEpoch ? 1U : 0U} << epochShift));
    }

    [[nodiscard]] bool isFiller() const { return (bits_ & fillerBit) != 0; }
    [[nodiscard]] Address fillerSize() const { return bits_ & ~fillerBit; }

    [[nodiscard]] bool isForwarded() const { return lockBits() == forwarded; }
    [[nodiscard]] Ref forwardee() const { return static_cast<Ref>(bits_ >> refPosition); }
    /// All but the age is lost.
    [[nodiscard]] MarkWord forwardedTo(Ref to) const {
        return MarkWord{ofAge(age()).bits_ | forwarded | (static_cast<std::uint64_t>(to) << refPosition)};
    }

private:
    static constexpr std::uint64_t unlocked = 0b01;
    static constexpr std::uint64_t inflated = 0b10;
    static constexpr std::uint64_t forwarded = 0b11;
    static constexpr std::uint64_t biasable = 0b100;
    static constexpr unsigned ageShift = 3;
    static constexpr unsigned refPosition = 7;
    static constexpr unsigned hashShift = 8;
    static constexpr unsigned ownerShift = 39;
    static constexpr unsigned epochShift = 55;
    static constexpr std::uint64_t biasBits = biasable | (std::uint64_t{0x1FFFF} << ownerShift);
    static constexpr std::uint64_t unusedBits = (std::uint64_t{0xFF} << 56) | (1U << refPosition);
    static constexpr std::uint64_t fillerBit = std::uint64_t{1} << 63;

    [[nodiscard]] MarkWord with(std::uint64_t mask, std::uint64_t value) const {
        return MarkWord{(bits_ & ~mask) | value};
    }

    std::uint64_t bits_;
};

/// A view of the bytes at one address.
class Object {
public:
    explicit Object(std::byte* bytes) : bytes_{bytes} {}

    [[nodiscard]] std::byte* bytes() const { return bytes_; }
    [[nodiscard]] MarkWord& mark() const { return at<MarkWord>(0); }
    /// For when other threads may be running.
    [[nodiscard]] std::atomic_ref<MarkWord> sharedMark() const { return std::atomic_ref{mark()}; }
    /// Replaces the mark word by `change(MarkWord)` in one atomic step, and returns the new one.
    template <class Change> [[nodiscard]] MarkWord changeMark(Change change) const {
        MarkWord seen = sharedMark().load();
        while (!sharedMark().compare_exchange_weak(seen, change(seen))) {
        }
        return change(seen);
    }
    [[nodiscard]] ClassId& classId() const { return at<ClassId>(classOffset); }
    /// Of an array only.
    [[nodiscard]] std::uint32_t& length() const { return at<std::uint32_t>(lengthOffset); }
    /// Of a reference object only.
    [[nodiscard]] std::atomic_ref<std::int64_t> timestamp() const {
        return std::atomic_ref{at<std::int64_t>(timestampOffset)};
    }
    [[nodiscard]] Ref& slot(Address offset) const { return at<Ref>(offset); }

private:
    template <class T> [[nodiscard]] T& at(Address offset) const {
        return *reinterpret_cast<T*>(bytes_ + offset);
    }

    std::byte* bytes_;
};

// Mutators may race on a field or a static, as Java threads may. These give the C++ side the
// ordering that plain x86 loads and stores give generated code.
inline Ref loadShared(Ref& slot) {
    return std::atomic_ref{slot}.load(std::memory_order_acquire);
}
inline void storeShared(Ref& slot, Ref value) {
    std::atomic_ref{slot}.store(value, std::memory_order_release);
}

} // namespace stillpoint
