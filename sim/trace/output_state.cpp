#include "sim/trace/output_state.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint {

std::optional<std::string> outputOf(const Event& event, const Program& program) {
    if (const auto* printed = event.as<event::Printed>()) {
        return program.texts[printed->text];
    }
    if (const auto* object = event.as<event::PrintedObject>()) {
        if (object->classId == noName || object->name != noName) {
            return object->classId == noName ? "null" : program.texts[object->name];
        }
        return program.classes[object->classId].displayName();
    }
    const auto* number = event.as<event::PrintedNumber>();
    return number != nullptr ? std::optional{std::to_string(number->value)} : std::nullopt;
}

void OutputState::apply(const Event& event, const Program& program) {
    if (const auto* wrote = event.as<event::Wrote>()) {
        append(wrote->text(), wrote->stream);
    } else if (event.is<event::Printed, event::PrintedNumber, event::PrintedObject>()) {
        append(outputOf(event, program).value_or("") + '\n', Stream::Out);
    }
}

void OutputState::append(std::string_view text, Stream stream) {
    constexpr std::size_t longestLine = 4096;
    while (!text.empty()) {
        // Each stream goes on with its own unfinished line, if that is among the last few.
        const auto recent = lines | std::views::reverse | std::views::take(3);
        const auto open = std::ranges::find_if(
            recent, [stream](const Line& line) { return line.stream == stream && !line.ended; });
        Line& line = open != recent.end() ? *open : lines.emplace_back(Line{.stream = stream});
        const std::string_view piece = text.substr(0, text.find('\n'));
        line.text += piece;
        line.ended = piece.size() < text.size() || line.text.size() >= longestLine;
        text.remove_prefix(std::min(piece.size() + 1, text.size()));
    }
    for (; lines.size() > most; ++forgotten) {
        lines.pop_front();
    }
}

} // namespace stillpoint
