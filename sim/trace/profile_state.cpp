#include "sim/trace/profile_state.hpp"

#include <ranges>

namespace stillpoint {

void ProfileState::apply(const Event& event, const ThreadsState& threads) {
    const RunTables& tables = *threads.tables;
    if (!tables.profiled) {
        return;
    }
    if (const auto* sample = event.as<event::Profiled>()) {
        add({sample->code, sample->pc}, &Share::truth, 1, tables);
    } else if (const auto* frame = event.as<event::FrameDumped>()) {
        // Like the truth, it leaves out threads that were blocked or in native code when it asked.
        const std::optional<Pause>& pause = threads.pause;
        const Arrival* arrival = pause && pause->request.operation == Operation::ProfileSample
                                     ? pause->arrivalOf(frame->target)
                                     : nullptr;
        if (arrival != nullptr && !arrival->wasAlreadySafe() && !isHeld(arrival->how)) {
            add(frame->site, &Share::samples, 1, tables);
        }
    } else if (tables.detail.instructions && event.is<event::Executed, event::StateChanged>()) {
        accountedUntil_.resize(threads.threads.size());
        const ThreadView& thread = threads.threads[event.thread];
        const Time spent = event.time - std::exchange(accountedUntil_[event.thread], event.time);
        if (spent > 0 && isUnsafe(thread.state) && thread.site.known()) {
            add(thread.site, &Share::truth, spent, tables);
        }
    }
}

void ProfileState::add(Site site, std::int64_t Share::* figure, std::int64_t amount,
                       const RunTables& tables) {
    lines[{tables.methodOf(site), tables.lineOf(site)}].*figure += amount;
    total.*figure += amount;
}

std::optional<Line> ProfileState::top(std::int64_t Share::* figure) const {
    const auto best =
        std::ranges::max_element(lines, {}, [figure](const auto& line) { return line.second.*figure; });
    return total.*figure > 0 ? std::optional{best->first} : std::nullopt;
}

std::vector<Line> ProfileState::busiest(std::size_t most) const {
    auto chosen = lines | std::views::keys | std::ranges::to<std::vector<Line>>();
    std::ranges::stable_sort(chosen, std::greater{}, [this](const Line& line) {
        return std::max(fraction(line, &Share::samples), fraction(line, &Share::truth));
    });
    chosen.resize(std::min(chosen.size(), most));
    std::ranges::sort(chosen);
    return chosen;
}

double ProfileState::fraction(const Line& line, std::int64_t Share::* figure) const {
    return static_cast<double>(lines.at(line).*figure) /
           static_cast<double>(std::max<std::int64_t>(total.*figure, 1));
}

} // namespace stillpoint
