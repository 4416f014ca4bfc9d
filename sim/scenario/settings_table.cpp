#include "sim/scenario/lists.hpp"
#include "sim/scenario/settings.hpp"
#include "sim/scenario/symbols.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace stillpoint {
namespace {

constexpr std::array<Choice<CountedLoopPolls>, 3> countedLoopNames{
    {{"none", CountedLoopPolls::None},
     {"strip-mined", CountedLoopPolls::StripMined},
     {"every", CountedLoopPolls::Every}}};
constexpr std::array<Choice<bool>, 2> truthNames{{{"false", false}, {"true", true}}};
constexpr std::array<Choice<Tier>, 3> highestTierNames{{tierNames[0], tierNames[1], tierNames[2]}};
constexpr std::array<Choice<bool>, 2> pageNames{{{"global", false}, {"per-thread", true}}};
constexpr std::array<Choice<bool>, 2> longLoopNames{{{"polled", false}, {"counted", true}}};
constexpr std::array<Choice<bool>, 2> interpreterNames{{{"anywhere", true}, {"branches", false}}};

constexpr std::array<Choice<bool>, 2> edgeNames{{{"unpolled", false}, {"polled", true}}};
constexpr std::array<Choice<bool>, 2> criticalNames{{{"skip", false}, {"wait", true}}};

constexpr std::array<Choice<bool>, 2> strengthNames{{{"strong", false}, {"weak", true}}};
constexpr std::array<Choice<bool>, 2> phantomNames{{{"kept", false}, {"cleared", true}}};
constexpr std::array<Choice<bool>, 2> scanNames{{{"precise", false}, {"conservative", true}}};
constexpr std::array<Choice<bool>, 2> forwardingNames{{{"header", true}, {"side-table", false}}};
constexpr std::array<Choice<bool>, 2> oldNames{{{"mark-compact", false}, {"mark-sweep", true}}};
constexpr std::array<Choice<bool>, 2> boundaryNames{{{"fixed", false}, {"floating", true}}};
constexpr std::array<Choice<bool>, 2> barrierNames{{{"snapshot", true}, {"incremental-update", false}}};
constexpr std::array<Choice<TraceOrder>, 3> orderNames{{{"usual", TraceOrder::Usual},
                                                        {"depth-first", TraceOrder::DepthFirst},
                                                        {"breadth-first", TraceOrder::BreadthFirst}}};
constexpr std::array<Choice<Fit>, 3> fitNames{
    {{"first-fit", Fit::First}, {"best-fit", Fit::Best}, {"size-classes", Fit::SizeClasses}}};
constexpr std::array<Choice<ChunkOrder>, 3> chunkOrderNames{
    {{"address", ChunkOrder::ByAddress}, {"lifo", ChunkOrder::Lifo}, {"fifo", ChunkOrder::Fifo}}};
constexpr std::array<Choice<bool Disabled::*>, 4> safeguardNames{
    {{"stop-the-world", &Disabled::stopTheWorld},
     {"write-barrier", &Disabled::writeBarrier},
     {"native-return-check", &Disabled::nativeReturnCheck},
     {"register-maps", &Disabled::registerMaps}}};

// In these, `field` takes the Settings and returns the member to set.

template <class Choices, class Field>
Setting choice(std::string_view name, std::string_view initial, const Choices& choices, Field field,
               std::string_view help) {
    return {name,
            initial,
            listOf(namesOf(choices)),
            help,
            [=, &choices](Settings& settings, const Token& value) {
                field(settings) = value.among(std::format("{} value", name), choices).value;
            },
            namesOf(choices)};
}

template <class Field>
Setting number(std::string_view name, std::string_view initial, std::int64_t least, std::int64_t most,
               Field field, std::string_view help) {
    return {name, initial, std::format("{} to {}", least, most), help,
            [=](Settings& settings, const Token& value) {
                auto& target = field(settings);
                target =
                    static_cast<std::remove_reference_t<decltype(target)>>(value.integer(name, least, most));
            }};
}

/// A size that the heap's words fill exactly.
template <class Field>
Setting words(std::string_view name, std::string_view initial, std::int64_t least, Field field,
              std::string_view help) {
    return {name, initial, std::format("{} to 1G", least), help, [=](Settings& settings, const Token& value) {
                field(settings) = alignUp(value.bytes(name, least, Symbols::largestObject));
            }};
}

template <class Field> Setting lines(std::string_view name, Field field, std::string_view help) {
    return {name, "", "a list such as worker:4", help, [=](Settings& settings, const Token& value) {
                field(settings).clear();
                // A name may hold commas, so an item ends at the first one after its colon.
                for (std::string_view rest = value.text; !rest.empty();) {
                    const std::string_view item = rest.substr(0, rest.find(',', rest.find(':')));
                    const std::size_t colon = item.rfind(':');
                    if (colon == std::string_view::npos) {
                        value.reject(std::format(
                            "{} takes a method or a thread and a line, such as worker:4, not \"{}\"", name,
                            item));
                    }
                    const Token line{std::string{item.substr(colon + 1)}, value.origin};
                    field(settings).push_back(
                        {boost::trim_copy(std::string{item.substr(0, colon)}, std::locale::classic()),
                         static_cast<std::uint32_t>(line.integer("a line", 1, INT32_MAX))});
                    settings.pollEdits.emplace_back(field(settings).back(), value.origin);
                    rest.remove_prefix(std::min(item.size() + 1, rest.size()));
                }
            }};
}

template <class Field>
Setting duration(std::string_view name, std::string_view initial, Field field, std::string_view help) {
    return {name, initial, "ticks, or a time", help,
            [=](Settings& settings, const Token& value) { field(settings) = Duration::parse(value, name); }};
}

Setting list(std::string_view name, std::string values, void (*clear)(Settings&),
             void (*add)(Settings&, const Token&), std::string_view help) {
    const auto apply = [=](Settings& settings, const Token& value) {
        const bool adds = value.text.starts_with(addsToList);
        if (!adds) {
            clear(settings);
        }
        for (const std::string& item : itemsOf(value.text.substr(adds ? 1 : 0))) {
            add(settings, {item, value.origin});
        }
    };
    return {.name = name, .values = std::move(values), .help = help, .apply = apply, .isList = true};
}

/// Names the flags of `java` that set it. Those that java_flags.cpp has no rule for just pass on their value.
Setting operator|(Setting setting, std::string_view javaFlag) {
    setting.javaFlags.push_back(javaFlag);
    return setting;
}

std::optional<SkipTarget> readSkipTarget(const Token& value) {
    if (value.text.empty() || sameWord(value.text, "start")) {
        return std::nullopt;
    }
    const std::size_t split = value.text.find_last_of(": ");
    const std::string place = value.text.substr(0, value.text.find_last_not_of(": ", split) + 1);
    const bool isFile = place.ends_with(".java");
    if (split == std::string::npos ||
        (!isFile && !sameWord(place, "line") && !sameWord(place, "collection"))) {
        value.reject(R"(expected a place such as "collection 3", "line 12" or "Demo.java:12")");
    }
    const std::int64_t number =
        Token{value.text.substr(split + 1), value.origin}.integer("its number", 1, INT32_MAX);
    return sameWord(place, "collection")
               ? SkipTarget{.collection = number}
               : SkipTarget{.file = isFile ? place : "", .line = static_cast<std::uint32_t>(number)};
}

void addProperty(Settings& settings, const Token& property) {
    const std::size_t equals = property.text.find('=');
    if (equals == 0 || equals == std::string::npos) {
        property.reject(std::format(R"(a property is KEY=VALUE, not "{}"; a comma within one is written \,)",
                                    property.text));
    }
    std::erase_if(settings.vm.properties, [&](const std::string& other) {
        return other.starts_with(property.text.substr(0, equals + 1));
    });
    settings.vm.properties.push_back(property.text);
}

void setPrintFile(Settings& settings, const Token& value) {
    settings.log.print.target = value.text.empty() ? LogTarget{} : LogTarget::file(value);
}

void setDisabled(Settings& settings, const Token& value) {
    std::vector<std::string> names;
    boost::split(names, value.text, boost::is_any_of(", "));
    settings.vm.collector.disabled = {};
    for (const std::string& name : names) {
        if (!name.empty() && !sameWord(name, "none")) {
            settings.vm.collector.disabled.*
                Token{name, value.origin}.among("safeguard", safeguardNames).value = true;
        }
    }
}

void setRetries(Settings& settings, const Token& value) {
    settings.vm.suspension.retries =
        sameWord(value.text, "unlimited")
            ? SuspensionOptions::unlimitedRetries
            : static_cast<std::uint32_t>(value.integer("retries, unless \"unlimited\",", 0, 1'000'000));
}

constexpr std::int64_t largestHeap = std::int64_t{16} << 30;

void setHeap(Settings& settings, const Token& value) {
    settings.vm.heap.bytes = value.bytes("heap", 512, largestHeap);
}

void setNewSize(Settings& settings, const Token& value) {
    settings.vm.heap.youngBytes = value.bytes("newSize", 0, largestHeap);
}

} // namespace

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a function, not a value
#define FIELD(member) [](Settings& settings) -> auto& { return settings.member; }

const std::vector<Setting>& settingsTable() {
    static const std::vector<Setting> table{
        choice("clock", "stepped", clockNames, FIELD(clock),
               "Fibers and ticks, or OS threads and nanoseconds."),
        {"tick", "1ms", "1ns to a day",
         "How long a tick of `work`, `sleep` or `native` lasts under the live clock, and one of a Java "
         "program under the stepped clock.",
         [](Settings& settings, const Token& value) { settings.tick = value.nanoseconds("tick"); }},
        number("seed", "1", 0, never, FIELD(vm.suspension.seed),
               "Decides the order of threads within a tick, and the jitter of retries."),
        number(
            "deal", "0", 0, never, FIELD(deal),
            "Deals the declared objects' references at random, as for a worksheet. 0 keeps them as written."),
        choice("model", "jdk8", modelNames, FIELD(model),
               "A preset for the next ten: `jdk8` takes the first value of each, `jdk25` the second."),
        choice("pollPage", "", pageNames, FIELD(vm.suspension.pagePerThread),
               "Whether `poll-page` protects one page, or redirects each thread's pointer."),
        choice("longLoops", "", longLoopNames, FIELD(vm.compile.countsLongLoops),
               "Whether C2 treats a loop with a `long` index as counted."),
        choice("interpreterStops", "", interpreterNames, FIELD(vm.compile.interpreterStopsAnywhere),
               "Between any two instructions, or at back edges and returns."),
        choice("exceptionEdges", "", edgeNames, FIELD(vm.compile.pollsExceptionEdges),
               "Whether C2 polls where a throw goes backwards."),
        choice("handshakes", "", truthNames, FIELD(vm.suspension.handshakes),
               "Whether an operation on one thread stops only that one. It needs, and so implies, a page per "
               "thread."),
        choice("criticalRegions", "", criticalNames, FIELD(vm.waitsForCriticalRegions),
               "Whether a collection finds a critical region only at the safepoint, or waits for it first."),
        Setting{"cleanupInterval", "", "1000 or 0, or any ticks or time",
                "The longest that idle monitors go without a safepoint; 0 is for ever.",
                [](Settings& settings, const Token& value) {
                    settings.cleanupInterval = Duration::parse(value, "cleanupInterval");
                }} |
            "-XX:GuaranteedSafepointInterval=MS",
        choice("monitorRoots", "", strengthNames, FIELD(vm.collector.weakMonitors),
               "Whether a monitor keeps its object alive."),
        choice("aotRoots", "", strengthNames, FIELD(vm.collector.weakAot),
               "Whether the slots of AOT code do. That compiler was removed in JDK 17."),
        choice("phantomReferents", "", phantomNames, FIELD(vm.collector.clearsPhantoms),
               "Whether a queued phantom reference keeps its referent until the program clears it."),
        choice("suspension", "poll-page", modeNames, FIELD(vm.suspension.mode),
               "How compiled code is stopped. The last two are other names for `poll-page` and `preempt`."),
        {"retries", "8", "a number, or unlimited",
         "How many interruptions of one thread may miss before traps are planted.", setRetries},
        choice("countedLoopPolls", "none", countedLoopNames, FIELD(vm.compile.countedLoopPolls),
               "What C2 does with the poll of a counted loop.") |
            "-XX:±UseCountedLoopSafepoints",
        number("stripLength", "1000", 1, 1'000'000'000, FIELD(vm.compile.stripLength),
               "Iterations between the polls of a strip-mined loop.") |
            "-XX:LoopStripMiningIter=N",
        number("pollEvery", "0", 0, 1'000'000'000, FIELD(vm.compile.pollEvery),
               "If not 0, compiled code polls about every so many instructions."),
        lines("addPolls", FIELD(vm.compile.addedPolls),
              "Lines that get a poll. A loop's is at its back edge."),
        lines("removePolls", FIELD(vm.compile.removedPolls), "Lines that lose their polls."),
        choice("debugInfo", "true", truthNames, FIELD(vm.compile.debugInfo),
               "Whether compiled code keeps what deoptimization needs. Without it, none happens."),
        Setting{"tier", "", listOf(namesOf(tierNames)), "Overrides every thread's tier.",
                [](Settings& settings, const Token& value) {
                    settings.tier = value.among("tier", tierNames).value;
                },
                namesOf(tierNames)} |
            "-Xint" | "-Xcomp" | "-Xmixed",
        choice("highestTier", "c2", highestTierNames, FIELD(vm.highestTier),
               "No code runs in a tier above this one.") |
            "-XX:TieredStopAtLevel=N",
        number("c1Threshold", "200", 1, 1'000'000'000, FIELD(vm.compile.c1Threshold),
               "Calls and back edges after which a tiered method leaves the interpreter."),
        number("c2Threshold", "5000", 1, 1'000'000'000, FIELD(vm.compile.c2Threshold),
               "Those after which it then leaves C1."),
        choice("liveness", "false", truthNames, FIELD(vm.compile.liveness),
               "Whether compiled maps leave out locals that will not be read again."),
        choice("biasedLocking", "false", truthNames, FIELD(vm.biasedLocking),
               "Whether an object is biased to the first thread that locks it.") |
            "-XX:±UseBiasedLocking",
        words("stack", "1M", 1024, FIELD(vm.stackBytes), "The size of each stack of a Java program.") |
            "-Xss" | "-XX:ThreadStackSize=N",
        list(
            "properties", "a list such as a=1,b=2",
            [](Settings& settings) { settings.vm.properties.clear(); }, addProperty,
            "A Java program's system properties.") |
            "-D",
        choice("assertions", "false", truthNames, FIELD(vm.assertions),
               "Whether a Java program's `assert` statements are checked.") |
            "-ea" | "-da",
        {"skipTo", "", "`collection 3`, `line 12`, `Demo.java:12` or `start`",
         "Stepped, how far a Java program runs with events off.",
         [](Settings& settings, const Token& value) { settings.vm.skipTo = readSkipTarget(value); }},
        number("profileInterval", "0", 0, mostTicks, FIELD(vm.profileInterval),
               "If not 0, the mean ticks between the profiler's samples."),
        words("bulkChunk", "0", 0, FIELD(vm.compile.bulkChunk),
              "If not 0, arrays are copied and zeroed so many bytes at a time, with a poll between."),
        choice("pageFaults", "true", truthNames, FIELD(vm.stalls.pageFaults),
               "Whether a `fault` statement stalls its thread. Off, it is as if the heap were locked in "
               "memory."),
        choice("descheduling", "true", truthNames, FIELD(vm.stalls.descheduling),
               "Whether a `descheduled` statement stalls its thread. Off, it is as if each thread had its "
               "own core."),
        choice("collector", "generational", collectorNames, FIELD(vm.collector.kind),
               "The collector. `refcount` makes every thread interpreted.") |
            "-XX:±UseSerialGC",
        Setting{"heap", "8k", "512 to 16G", "The size of the whole heap. TLABs and cards scale down with it.",
                setHeap} |
            "-Xmx" | "-Xms" | "-XX:MaxHeapSize=SIZE" | "-XX:InitialHeapSize=SIZE",
        choice(
            "tlabs", "true", truthNames, FIELD(vm.collector.usesTlabs),
            "Whether threads allocate from buffers of their own. Without, every allocation calls the VM.") |
            "-XX:±UseTLAB",
        choice("traceOrder", "usual", orderNames, FIELD(vm.collector.order),
               "The order of tracing. Usually, marking keeps a stack, and copying is Cheney's."),
        choice("fit", "first-fit", fitNames, FIELD(vm.heap.freeList.fit), "How a free list is searched."),
        choice("freeListOrder", "address", chunkOrderNames, FIELD(vm.heap.freeList.order),
               "Whether a freed chunk goes in its place by address, first, or last."),
        choice("coalescing", "true", truthNames, FIELD(vm.heap.freeList.coalesces),
               "Whether free chunks that touch become one."),
        choice("compactFallback", "false", truthNames, FIELD(vm.collector.fallsBackToCompaction),
               "Whether `mark-sweep` and `concurrent` compact when a sweep leaves no chunk large enough."),
        choice("stackScan", "precise", scanNames, FIELD(vm.collector.scansConservatively),
               "Whether `mark-sweep` finds the roots in frames by their maps, or guesses."),
        choice("forwarding", "header", forwardingNames, FIELD(vm.collector.forwardsInHeader),
               "Where compaction notes an object's new address."),
        choice("barrier", "snapshot", barrierNames, FIELD(vm.collector.snapshotBarrier),
               "The write barrier of `concurrent`."),
        number("concurrentTrigger", "60", 0, 100, FIELD(vm.collector.triggerPercent),
               "How full the heap is, in percent, when `concurrent` starts a cycle."),
        number("newRatio", "2", 1, 100, FIELD(vm.heap.newRatio),
               "The old generation's size over the young one's.") |
            "-XX:NewRatio=N",
        Setting{"newSize", "0", "0 to 16G", "If not 0, the young generation's size, whatever `newRatio` is.",
                setNewSize} |
            "-Xmn" | "-XX:NewSize=SIZE" | "-XX:MaxNewSize=SIZE",
        number("survivorRatio", "8", 1, 100, FIELD(vm.heap.survivorRatio),
               "Eden's size over one survivor space's.") |
            "-XX:SurvivorRatio=N",
        number("maxTenuringThreshold", "15", 0, MarkWord::maxAge, FIELD(vm.collector.maxTenuringThreshold),
               "The age at which an object is promoted, at the latest.") |
            "-XX:MaxTenuringThreshold=N",
        number("targetSurvivorRatio", "50", 0, 100, FIELD(vm.collector.targetSurvivorPercent),
               "How much of a survivor space, in percent, the tenuring threshold aims to fill.") |
            "-XX:TargetSurvivorRatio=N",
        words("pretenureSize", "0", 0, FIELD(vm.collector.pretenureSize),
              "If not 0, an object of at least this size is born in the old generation.") |
            "-XX:PretenureSizeThreshold=SIZE",
        choice(
            "handlePromotionFailure", "true", truthNames, FIELD(vm.collector.risksPromotionFailure),
            "Whether a young collection is tried when the old generation could not take everything young.") |
            "-XX:±HandlePromotionFailure",
        choice("oldGeneration", "mark-compact", oldNames, FIELD(vm.collector.sweepsOld),
               "How `generational` collects its old generation."),
        choice("boundary", "fixed", boundaryNames, FIELD(vm.collector.boundaryFloats),
               "Whether the boundary between the generations moves with what is alive."),
        duration("softRefLifetime", "1000", FIELD(softRefLifetime),
                 "For how long an unused soft reference is kept, for each free megabyte.") |
            "-XX:SoftRefLRUPolicyMSPerMB=MS",
        choice("collectAlways", "false", truthNames, FIELD(vm.collector.collectsAlways),
               "Collects before every allocation, as `gc young` would. It shows up a missing root at once."),
        choice("verify", "false", truthNames, FIELD(vm.verify),
               "Checks the whole heap before and after each collection."),
        list(
            "log", "a list such as gc,safepoint",
            [](Settings& settings) { settings.log.outputs = LogOptions::usualOutputs(); },
            [](Settings& settings, const Token& option) { settings.log.configure(option); },
            "HotSpot's logs to write. Each item is what would follow `-Xlog:`.") |
            "-Xlog:" | "-verbose:gc",
        choice("printGc", "false", truthNames, FIELD(log.print.gc), "Logs each collection as JDK 8 does.") |
            "-XX:±PrintGC",
        choice("printGcDetails", "false", truthNames, FIELD(log.print.details),
               "Likewise, with each generation, and the heap at the end.") |
            "-XX:±PrintGCDetails",
        choice("printTenuring", "false", truthNames, FIELD(log.print.tenuring),
               "Logs the threshold and the ages after each young collection, as JDK 8 does.") |
            "-XX:±PrintTenuringDistribution",
        choice("printStoppedTime", "false", truthNames, FIELD(log.print.stoppedTime),
               "Logs how long each safepoint took, as JDK 8 does.") |
            "-XX:±PrintGCApplicationStoppedTime",
        choice("printApplicationTime", "false", truthNames, FIELD(log.print.applicationTime),
               "Logs how long the program ran before each safepoint, as JDK 8 does.") |
            "-XX:±PrintGCApplicationConcurrentTime",
        choice("printTimeStamps", "false", truthNames, FIELD(log.print.timeStamps),
               "Whether JDK 8's lines give the time since the start.") |
            "-XX:±PrintGCTimeStamps",
        choice("printDateStamps", "false", truthNames, FIELD(log.print.dateStamps),
               "Whether JDK 8's lines give the date.") |
            "-XX:±PrintGCDateStamps",
        Setting{"printFile", "", "a path", "Where JDK 8's lines go, if not to standard output.",
                setPrintFile} |
            "-Xloggc:",
        choice("safepointTimeout", "false", truthNames, FIELD(log.reportsTimeouts),
               "Whether the log names the threads that are very late for a safepoint.") |
            "-XX:±SafepointTimeout",
        duration("safepointTimeoutDelay", "10s", FIELD(log.timeout), "How late that is.") |
            "-XX:SafepointTimeoutDelay=MS",
        {"disable", "none", "a list of " + listOf(namesOf(safeguardNames)),
         "Stepped: safeguards to switch off.", setDisabled},
        number("stepCost", "1", 1, 1000, FIELD(vm.collector.stepCost),
               "Stepped: ticks for each step of a collector."),
        number("countCost", "1", 0, 1000, FIELD(vm.collector.countCost),
               "Stepped: ticks for each atomic change of a reference count."),
        number("contentionCost", "3", 0, 1000, FIELD(vm.collector.contentionCost),
               "Stepped: ticks more if another thread changed that count last."),
        words("bytesPerTick", "4k", 8, FIELD(vm.stalls.bytesPerTick),
              "Stepped: how much is copied or zeroed in a tick."),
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
