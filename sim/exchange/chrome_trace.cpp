#include "sim/exchange/chrome_trace.hpp"

#include "sim/scenario/names.hpp"

#include <nlohmann/json.hpp>

#include <format>

namespace stillpoint {

namespace {

constexpr std::uint32_t vmTrack = 1;
constexpr std::uint32_t collectorTrack = 2;
constexpr std::uint32_t firstThreadTrack = 3;

constexpr std::array<Choice<ThreadState>, 5> spanNames{{{"in Java", ThreadState::InJava},
                                                        {"in the VM", ThreadState::InVm},
                                                        {"in native code", ThreadState::InNative},
                                                        {"blocked", ThreadState::Blocked},
                                                        {"stopped", ThreadState::Stopped}}};

std::string jsonText(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// The format counts in microseconds. A tick is shown as one.
std::string microseconds(Time time, ClockKind clock) {
    return clock == ClockKind::Stepped ? std::to_string(time)
                                       : std::format("{}.{:03}", time / 1000, time % 1000);
}

} // namespace

ChromeTrace::ChromeTrace(const RunTables& tables, Sink sink) : tables_{tables}, sink_{std::move(sink)} {
    sink_(R"({"displayTimeUnit":"ns","traceEvents":[)"
          "\n"
          R"({"ph":"M","pid":1,"name":"process_name","args":{"name":"Stillpoint"}})");
}

void ChromeTrace::add(const Event& event) {
    now_ = std::max(now_, event.time);
    if (const auto* change = event.as<event::StateChanged>()) {
        const Track track = firstThreadTrack + event.thread;
        isAlive(change->state) ? begin(track, 0, nameOf(spanNames, change->state)) : endFrom(track, 0);
    } else if (const auto* request = event.as<event::SafepointRequested>()) {
        begin(vmTrack, 0,
              std::format("{}: {}", request->target == everyThread ? "safepoint" : "handshake",
                          nameOf(operationNames, request->operation)));
        begin(vmTrack, 1, "reaching");
    } else if (event.is<event::SafepointReached>()) {
        begin(vmTrack, 1, "at safepoint");
    } else if (event.is<event::SafepointReleased>()) {
        endFrom(vmTrack, 0);
    } else if (const auto* began = event.as<event::CollectionBegan>()) {
        begin(collectorTrack, 0, std::format("{} collection", nameOf(collectionNames, began->kind)));
    } else if (const auto* phase = event.as<event::PhaseBegan>()) {
        begin(collectorTrack, 1, nameOf(phaseNames, phase->phase));
    } else if (event.is<event::CollectionEnded>()) {
        endFrom(collectorTrack, 0);
    } else if (event.is<event::Gap>() && event.thread != vmThreadId) {
        endFrom(firstThreadTrack + event.thread, 0); // its state is not known
    }
}

void ChromeTrace::finish() {
    for (const Track track : std::views::keys(depths_)) {
        endFrom(track, 0);
        std::string name = track == vmTrack ? "VM thread" : "collections";
        if (track >= firstThreadTrack) {
            name = tables_.threadName(track - firstThreadTrack);
        }
        sink_(std::format(",\n"
                          R"({{"ph":"M","pid":1,"tid":{},"name":"thread_name","args":{{"name":{}}}}})",
                          track, jsonText(name)));
    }
    sink_("\n]}\n");
}

void ChromeTrace::endFrom(Track track, int depth) {
    for (int& open = depths_[track]; open > depth; --open) {
        sink_(std::format(",\n"
                          R"({{"ph":"E","pid":1,"tid":{},"ts":{}}})",
                          track, microseconds(now_, tables_.clock)));
    }
}

void ChromeTrace::begin(Track track, int depth, std::string_view name) {
    endFrom(track, depth);
    ++depths_[track];
    sink_(std::format(",\n"
                      R"({{"ph":"B","pid":1,"tid":{},"ts":{},"name":{}}})",
                      track, microseconds(now_, tables_.clock), jsonText(name)));
}

} // namespace stillpoint
