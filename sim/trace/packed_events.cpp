#include "sim/trace/packed_events.hpp"

#include "core/platform/check.hpp"

#include <zstd.h>

#include <array>
#include <cstring>
#include <utility>

namespace stillpoint {

namespace {

struct PackedEvent {
    Time sinceLast = 0;
    ThreadId thread = 0;
    std::uint32_t kind = 0;
    std::array<std::byte, 16> payload{};
};

template <std::size_t Kind> void readPayload(const PackedEvent& record, event::Any& into) {
    auto& what = into.emplace<Kind>();
    std::memcpy(static_cast<void*>(&what), record.payload.data(), sizeof what);
}

template <std::size_t... Kinds> constexpr auto payloadReaders(std::index_sequence<Kinds...> /*kinds*/) {
    return std::array{readPayload<Kinds>...};
}

} // namespace

std::vector<std::byte> pack(std::span<const Event> events) {
    std::vector<PackedEvent> records;
    records.reserve(events.size());
    for (Time last = 0; const Event& event : events) {
        PackedEvent& record =
            records.emplace_back(PackedEvent{event.time - std::exchange(last, event.time), event.thread,
                                             static_cast<std::uint32_t>(event.what.index())});
        std::visit(
            [&]<class What>(const What& what) {
                static_assert(sizeof what <= sizeof record.payload);
                std::memcpy(record.payload.data(), &what, std::is_empty_v<What> ? 0 : sizeof what);
            },
            event.what);
    }
    const std::span bytes = std::as_bytes(std::span{records});
    std::vector<std::byte> packed(ZSTD_compressBound(bytes.size()));
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
    check(ZSTD_isError(size) == 0, "events can be compressed");
    return {packed.begin(), packed.begin() + static_cast<std::ptrdiff_t>(size)};
}

std::vector<Event> unpack(std::span<const std::byte> packed) {
    static constexpr std::array readers =
        payloadReaders(std::make_index_sequence<std::variant_size_v<event::Any>>{});
    std::vector<PackedEvent> records(ZSTD_getFrameContentSize(packed.data(), packed.size()) /
                                     sizeof(PackedEvent));
    check(ZSTD_isError(ZSTD_decompress(records.data(), records.size() * sizeof(PackedEvent), packed.data(),
                                       packed.size())) == 0,
          "we can read what we have compressed");
    std::vector<Event> events;
    events.reserve(records.size());
    for (Time time = 0; const PackedEvent& record : records) {
        // Filled in where it lies: copying a temporary that was just written stalls the processor.
        Event& event = events.emplace_back();
        event.time = time += record.sinceLast;
        event.thread = record.thread;
        readers[record.kind](record, event.what);
    }
    return events;
}

} // namespace stillpoint
