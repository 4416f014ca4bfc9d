#include "sim/scenario/settings.hpp"

namespace stillpoint {
namespace {

constexpr std::array<Choice<CountedLoopPolls>, 3> countedLoopNames{
    {{"none", CountedLoopPolls::None},
     {"strip-mined", CountedLoopPolls::StripMined},
     {"every", CountedLoopPolls::Every}}};
constexpr std::array<Choice<bool>, 2> truthNames{{{"false", false}, {"true", true}}};
constexpr std::array<Choice<bool>, 2> pageNames{{{"global", false}, {"per-thread", true}}};
constexpr std::array<Choice<bool>, 2> longLoopNames{{{"polled", false}, {"counted", true}}};
constexpr std::array<Choice<bool>, 2> interpreterNames{{{"anywhere", true}, {"branches", false}}};

// In these, `field` takes the Settings and returns the member to set.

template <class Choices, class Field>
Setting choice(std::string_view name, std::string_view initial, const Choices& choices, Field field,
               std::string_view help) {
    return {name, initial, listOf(namesOf(choices)), help,
            [=, &choices](Settings& settings, const Token& value) {
                field(settings) = value.among(fmt::format("{} value", name), choices).value;
            }};
}

template <class Field>
Setting number(std::string_view name, std::string_view initial, std::int64_t least, std::int64_t most,
               Field field, std::string_view help) {
    return {name, initial, fmt::format("{} to {}", least, most), help,
            [=](Settings& settings, const Token& value) {
                auto& target = field(settings);
                target =
                    static_cast<std::remove_reference_t<decltype(target)>>(value.integer(name, least, most));
            }};
}

/// A setting of the scenario format for which this version has a single value.
Setting fixed(std::string_view name, std::string_view only, std::string_view help) {
    return {name, only, only.empty() ? "an empty list" : std::string{only}, help,
            [=](Settings& /*settings*/, const Token& value) {
                if (!sameWord(value.text, only)) {
                    value.reject(
                        fmt::format("this version has no {} \"{}\"; {}", name, value.text,
                                    only.empty() ? "leave the setting out" : fmt::format("use {}", only)));
                }
            }};
}

void setRetries(Settings& settings, const Token& value) {
    settings.vm.suspension.retries =
        sameWord(value.text, "unlimited")
            ? SuspensionOptions::unlimitedRetries
            : static_cast<std::uint32_t>(value.integer("retries, unless \"unlimited\",", 0, 1'000'000));
}

void setHeap(Settings& settings, const Token& value) {
    settings.vm.heap.bytes = value.bytes("heap", 512, std::int64_t{16} << 30);
}

} // namespace

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a function, not a value
#define FIELD(member) [](Settings& settings) -> auto& { return settings.member; }

const std::vector<Setting>& settingsTable() {
    static const std::vector<Setting> table{
        choice("clock", "stepped", clockNames, FIELD(clock),
               "Fibers and ticks, or OS threads and nanoseconds."),
        {"tick", "1ms", "1ns to a day",
         "How long a tick of `work`, `sleep` or `native` lasts under the live clock.",
         [](Settings& settings, const Token& value) { settings.tick = value.nanoseconds("tick"); }},
        number("seed", "1", 0, never, FIELD(vm.suspension.seed),
               "Decides the order of threads within a tick, and the jitter of retries."),
        choice("model", "jdk8", modelNames, FIELD(model),
               "A preset for the next three: `jdk8` takes the first value of each, `jdk25` the second."),
        choice("pollPage", "", pageNames, FIELD(vm.suspension.pagePerThread),
               "Whether `poll-page` protects one page, or redirects each thread's pointer."),
        choice("longLoops", "", longLoopNames, FIELD(vm.compile.countsLongLoops),
               "Whether C2 treats a loop with a `long` index as counted."),
        choice("interpreterStops", "", interpreterNames, FIELD(vm.compile.interpreterStopsAnywhere),
               "Between any two instructions, or at back edges and returns."),
        choice("suspension", "poll-page", modeNames, FIELD(vm.suspension.mode),
               "How compiled code is stopped. The last two are other names for `poll-page` and `preempt`."),
        {"retries", "8", "a number, or unlimited",
         "How many interruptions of one thread may miss before traps are planted.", setRetries},
        choice("countedLoopPolls", "none", countedLoopNames, FIELD(vm.compile.countedLoopPolls),
               "What C2 does with the poll of a counted loop."),
        number("stripLength", "1000", 1, 1'000'000'000, FIELD(vm.compile.stripLength),
               "Iterations between the polls of a strip-mined loop."),
        {"tier", "", listOf(namesOf(tierNames)), "Overrides every thread's tier.",
         [](Settings& settings, const Token& value) { settings.tier = readTier(value); }},
        choice("liveness", "false", truthNames, FIELD(vm.compile.liveness),
               "Whether compiled maps leave out locals that will not be read again."),
        fixed("collector", "generational", "The collector."),
        {"heap", "8k", "512 to 16G", "The size of the whole heap. TLABs and cards scale down with it.",
         setHeap},
        number("newRatio", "2", 1, 100, FIELD(vm.heap.newRatio),
               "The old generation's size over the young one's."),
        number("survivorRatio", "8", 1, 100, FIELD(vm.heap.survivorRatio),
               "Eden's size over one survivor space's."),
        number("maxTenuringThreshold", "15", 0, MarkWord::maxAge, FIELD(vm.collector.maxTenuringThreshold),
               "The age at which an object is promoted, at the latest."),
        choice("verify", "false", truthNames, FIELD(vm.verify),
               "Checks the whole heap before and after each collection."),
        fixed("disable", "", "Safeguards to switch off."),
        number("faultCost", "2", 0, 1000, FIELD(vm.costs.fault),
               "Stepped: ticks from a poll of a protected page until the thread is stopped."),
        number("signalCost", "3", 1, 1000, FIELD(vm.costs.signal),
               "Stepped: ticks from sending a signal until it lands."),
        number("resumeCost", "2", 0, 1000, FIELD(vm.costs.resume),
               "Stepped: ticks that a thread loses to a miss."),
        number("trapCost", "2", 0, 1000, FIELD(vm.costs.trap),
               "Stepped: ticks from a planted trap until the thread is stopped."),
        number("retryInterval", "6", 0, 1000, FIELD(vm.suspension.retryInterval),
               "Stepped: mean ticks from a miss to the next signal, give or take half."),
    };
    return table;
}

#undef FIELD

} // namespace stillpoint
