#include "sim/trace/packed_events.hpp"

#include "sim/trace/compression.hpp"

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

std::string pack(std::span<const Event> events) {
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
    return compress({reinterpret_cast<const char*>(records.data()), std::span{records}.size_bytes()});
}

std::vector<Event> unpack(std::string_view packed) {
    static constexpr std::array readers =
        payloadReaders(std::make_index_sequence<std::variant_size_v<event::Any>>{});
    const std::string bytes = decompress(packed, std::size_t{1} << 30).value_or("");
    std::vector<Event> events;
    events.reserve(bytes.size() / sizeof(PackedEvent));
    std::uint64_t time = 0;
    for (std::size_t at = 0; at + sizeof(PackedEvent) <= bytes.size(); at += sizeof(PackedEvent)) {
        PackedEvent record;
        std::memcpy(&record, &bytes[at], sizeof record);
        if (record.kind >= readers.size()) {
            return {};
        }
        // Filled in where it lies: copying a temporary that was just written stalls the processor.
        Event& event = events.emplace_back();
        event.time = static_cast<Time>(time += record.sinceLast);
        event.thread = record.thread;
        readers[record.kind](record, event.what);
    }
    return events;
}

} // namespace stillpoint
