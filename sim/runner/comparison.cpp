#include "sim/runner/comparison.hpp"

#include "sim/runner/program_timing.hpp"
#include "sim/runner/tight_loop.hpp"

#include <boost/algorithm/string.hpp>

namespace stillpoint {
namespace {

constexpr std::size_t mostVariants = 64;

/// Counted in a stepped run whose `gc` statements never get to ask, so that it is only running.
double pollRateOf(Setup stepped, const std::atomic<bool>* cancelled) {
    const Ticks ticks =
        std::clamp<Ticks>(10 * loopPeriod(*stepped.program, stepped.settings.vm.compile), 10'000, 200'000);
    stepped.settings.vm.requestsNotBefore = ticks + 1;
    stepped.settings.vm.verify = false;
    const Tally tally = Measurement::of(stepped, {Duration{ticks}, cancelled}).tally;
    return tally.running == 0
               ? 0
               : 1000.0 * static_cast<double>(tally.polls) / static_cast<double>(tally.running);
}

bool isLive(const Setup& setup) {
    return setup.settings.clock == ClockKind::Live;
}

void measureAgain(Contender& contender, const Measurement::Options& options, Ticks stretch,
                  std::int64_t repeat) {
    const bool live = isLive(contender.run.setup);
    // A stepped sweep would come out the same, and a wait that was given up on is not tried again.
    const bool sweeps = repeat == 0 || (live && contender.sweep.unreached == 0);
    const Sweep sweep = sweeps ? contender.run.sweep(options, stretch, repeat) : Sweep{};
    if (!sweep.waits.empty()) {
        contender.sweep.add(sweep);
    }
    if (live && !sweep.waits.empty()) {
        contender.medianWait.add(static_cast<double>(percentile(sweep.waits, 50)));
    }
    if (live) {
        contender.slowdown.add(measureSlowdown(contender.run.setup.settings));
    }
}

bool managesAlike(const Setup& one, const Setup& other) {
    return one.settings.vm.collector == other.settings.vm.collector &&
           one.settings.vm.heap == other.settings.vm.heap;
}

bool stopsAlike(const Setup& one, const Setup& other) {
    return one.settings.vm.compile == other.settings.vm.compile &&
           one.settings.given.at("tier") == other.settings.given.at("tier") &&
           one.settings.vm.suspension.mode == other.settings.vm.suspension.mode;
}

} // namespace

std::vector<Variant> collectorVariants(const Scenario& scenario, const Assignments& overrides) {
    std::vector<Variant> variants;
    for (const auto& [text, kind] : collectorNames) {
        const std::string name{text};
        const Assignments choice{Assignment::of("collector", name)};
        try {
            static_cast<void>(scenario.setUp(overrides + choice));
            variants.push_back({name, Text::plain(name), {}, choice});
        } catch (const BadInput&) {
            continue; // the scenario needs something that this collector lacks
        }
    }
    return variants;
}

std::vector<Variant> pollSpacings(const Settings& settings, const Token& list) {
    std::vector<Variant> variants = variantsFrom({{{"pollEvery", list.origin}, list}});
    for (Variant& variant : variants) {
        static_cast<void>(variant.assignments.front().value.integer("a spacing", 1, 1'000'000'000));
        if (!settings.vm.compile.polls()) {
            variant.assignments.push_back(Assignment::of("suspension", "poll-flag"));
        }
    }
    return variants;
}

std::vector<Variant> variantsOf(const Lesson& lesson) {
    std::vector<Variant> variants = lesson.variants;
    if (variants.empty()) {
        for (const SuspensionMode mode : allModes) {
            const std::string name{nameOf(modeNames, mode)};
            variants.push_back({name, Text::plain(name), {}, {Assignment::of("suspension", name)}});
        }
    }
    return variants;
}

std::vector<Variant> variantsFrom(const Assignments& lists) {
    std::vector<Variant> variants(1);
    for (const auto& [key, list] : lists) {
        std::vector<std::string> values;
        boost::split(values, list.text, boost::is_any_of(","));
        if (variants.size() * values.size() > mostVariants) {
            list.reject(std::format("a comparison may have {} variants at most", mostVariants));
        }
        std::vector<Variant> combined;
        for (const Variant& earlier : variants) {
            for (std::string& value : values) {
                boost::trim(value, std::locale::classic());
                const std::string name =
                    std::format("{}{}{}={}", earlier.name, earlier.name.empty() ? "" : " ", key.text, value);
                combined.push_back({name,
                                    Text::plain(name),
                                    {},
                                    earlier.assignments + Assignments{{key, {value, list.origin}}}});
            }
        }
        variants = std::move(combined);
    }
    return variants;
}

Comparison compare(const Scenario& scenario, const std::optional<Variant>& round,
                   const Assignments& overrides, const std::vector<Variant>& variants,
                   Measurement::Options options, const std::function<void(int)>& onProgress) {
    const Assignments shared = (round ? round->assignments : Assignments{}) + overrides;
    // All of them first, so that a mistake in the last is not found after minutes of running.
    std::vector<Setup> setups;
    setups.reserve(variants.size());
    for (const Variant& variant : variants) {
        setups.push_back(scenario.setUp(shared + variant.assignments));
    }

    options.impatient = true;
    Comparison comparison{round};
    // With no pause to wait for, the heap is all that there is to compare.
    const auto counts = [](const Setup& setup) { return !setup.settings.vm.collector.traits().traces; };
    comparison.aboutHeap =
        std::ranges::all_of(setups, counts) ||
        !std::ranges::all_of(setups, [&](const Setup& setup) { return managesAlike(setup, setups.front()); });
    comparison.onlyAboutHeap =
        comparison.aboutHeap && std::ranges::all_of(setups, [&](const Setup& setup) {
            return std::ranges::all_of(setups, counts) || stopsAlike(setup, setups.front());
        });
    // One pause says little about a collector, and each must have the same time to show what it does.
    if (comparison.aboutHeap && !options.duration && isEndless(*setups.front().program)) {
        options.duration = isLive(setups.front()) ? Duration{3 * second, false} : Duration{20'000};
    }
    std::int64_t repeats = std::ranges::any_of(setups, isLive) ? options.repeats : 1;
    repeats = comparison.onlyAboutHeap ? 0 : repeats;
    auto goOn = [&, step = std::int64_t{0}]() mutable {
        if (onProgress) {
            onProgress(static_cast<int>(100 * step++ / ((1 + repeats) * std::ssize(variants))));
        }
        return options.cancelled == nullptr || !*options.cancelled;
    };
    Ticks longestWait = 1;
    for (std::size_t index = 0; index < variants.size() && goOn(); ++index) {
        const Setup stepped = setups[index].settings.clock == ClockKind::Stepped
                                  ? setups[index]
                                  : scenario.setUp(shared + variants[index].assignments +
                                                   Assignments{Assignment::of("clock", "stepped")});
        comparison.contenders.push_back({variants[index], Measurement::of(setups[index], options),
                                         pollRateOf(stepped, options.cancelled)});
        longestWait = std::max(longestWait, comparison.contenders.back().run.firstWait());
    }
    // Every variant's request moves over the same stretch.
    for (std::int64_t repeat = 0; repeat < repeats; ++repeat) {
        for (auto next = comparison.contenders.begin(); next != comparison.contenders.end() && goOn();
             ++next) {
            measureAgain(*next, options, longestWait, repeat);
        }
    }
    return comparison;
}

} // namespace stillpoint
