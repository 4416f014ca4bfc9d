#include "sim/runner/caveats.hpp"

#include <thread>

namespace stillpoint {

std::vector<Caveat> caveatsOf(const Comparison& comparison) {
    const std::vector<Contender>& contenders = comparison.contenders;
    std::vector<Caveat> caveats;
    if (comparison.ofWholeRuns) {
        return caveats;
    }
    if (!comparison.onlyAboutHeap && std::ranges::none_of(contenders, [](const Contender& one) {
            return one.run.tally.ranCompiledCode;
        })) {
        caveats.push_back({Caveat::Kind::NothingCompiled});
    }
    const auto counts = [](const Contender& one) { return !one.run.tally.tables->collector.traits().traces; };
    if (comparison.aboutHeap && std::ranges::any_of(contenders, counts)) {
        caveats.push_back({Caveat::Kind::CountingIsInterpreted});
    }
    std::size_t threads = 0;
    std::vector<std::size_t> byWait;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        if (const Setup& setup = contenders[index].run.setup; setup.settings.clock == ClockKind::Live) {
            threads = std::max(threads, setup.program->declaredThreads());
        }
        if (contenders[index].medianWait.known()) {
            byWait.push_back(index);
        }
    }
    if (const std::size_t cores = std::thread::hardware_concurrency();
        threads > cores && !comparison.onlyAboutHeap) {
        caveats.push_back({Caveat::Kind::MoreThreadsThanCores, threads, cores});
    }
    std::ranges::sort(byWait, {}, [&](std::size_t index) { return contenders[index].medianWait.median(); });
    for (std::size_t place = 1; place < byWait.size(); ++place) {
        if (contenders[byWait[place - 1]].medianWait.overlaps(contenders[byWait[place]].medianWait)) {
            caveats.push_back({Caveat::Kind::WaitsWithinNoise, byWait[place - 1], byWait[place]});
        }
    }
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        if (const Spread& slowdown = contenders[index].slowdown;
            slowdown.known() && slowdown.overlaps({{0.99, 1.01}})) {
            caveats.push_back({Caveat::Kind::SlowdownWithinNoise, index});
        }
    }
    return caveats;
}

} // namespace stillpoint
