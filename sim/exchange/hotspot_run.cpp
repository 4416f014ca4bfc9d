#include "sim/exchange/hotspot_run.hpp"

#include "core/platform/stopwatch.hpp"
#include "sim/exchange/log/log_file.hpp"
#include "sim/exchange/log/logged_run.hpp"
#include "sim/scenario/files.hpp"
#include "sim/scenario/java/jdk.hpp"

#include <fstream>

namespace stillpoint {

namespace {

std::string sizeFlag(std::string_view flag, Address bytes) {
    constexpr Address megabyte = Address{1} << 20;
    return bytes % megabyte == 0 ? std::format("{}{}m", flag, bytes / megabyte)
                                 : std::format("{}{}", flag, bytes);
}

void writeClasses(const JavaSnapshot& program, const std::filesystem::path& folder) {
    for (const auto& [name, content] : program.files) {
        const std::filesystem::path path = (folder / name).lexically_normal();
        // A recording's names are whatever its maker chose.
        if (name.ends_with(".class") && path.string().starts_with(folder.string() + '/')) {
            std::filesystem::create_directories(path.parent_path());
            if (!(std::ofstream{path, std::ios::binary} << content << std::flush)) {
                throw cannot("write", path.string());
            }
        }
    }
}

std::string startOfFile(const std::filesystem::path& path) {
    std::string text(400, '\0');
    text.resize(std::ifstream{path}.read(text.data(), std::ssize(text)).gcount());
    return text.substr(0, text.find_last_not_of('\n') + 1);
}

} // namespace

std::vector<std::string> javaFlagsFor(const Settings& settings) {
    const VmOptions& vm = settings.vm;
    const Settings usual = javaSettings({Assignment::of("model", settings.given.at("model"))});
    std::vector<std::string> flags{"-XX:+UseSerialGC", sizeFlag("-Xms", vm.heap.bytes),
                                   sizeFlag("-Xmx", vm.heap.bytes)};
    const auto add = [&](std::string_view setting, const std::string& flag) {
        if (settings.given.at(setting) != usual.given.at(setting)) {
            flags.push_back(flag);
        }
    };
    const auto onOrOff = [](std::string_view name, bool on) {
        return std::format("-XX:{}{}", on ? '+' : '-', name);
    };
    const auto number = [](std::string_view name, auto value) {
        return std::format("-XX:{}={}", name, value);
    };
    const auto milliseconds = [&](Duration time) {
        return time.in(ClockKind::Live, settings.tick) / millisecond;
    };
    if (vm.heap.youngBytes > 0) {
        flags.push_back(sizeFlag("-Xmn", vm.heap.youngBytes));
    } else {
        add("newRatio", number("NewRatio", vm.heap.newRatio));
    }
    add("survivorRatio", number("SurvivorRatio", vm.heap.survivorRatio));
    add("maxTenuringThreshold", number("MaxTenuringThreshold", vm.collector.maxTenuringThreshold));
    add("targetSurvivorRatio", number("TargetSurvivorRatio", vm.collector.targetSurvivorPercent));
    add("pretenureSize", sizeFlag("-XX:PretenureSizeThreshold=", vm.collector.pretenureSize));
    add("handlePromotionFailure", onOrOff("HandlePromotionFailure", vm.collector.risksPromotionFailure));
    add("softRefLifetime", number("SoftRefLRUPolicyMSPerMB", milliseconds(settings.softRefLifetime)));
    add("tlabs", onOrOff("UseTLAB", vm.collector.usesTlabs));
    add("biasedLocking", onOrOff("UseBiasedLocking", vm.biasedLocking));
    add("cleanupInterval", "-XX:+UnlockDiagnosticVMOptions");
    add("cleanupInterval", number("GuaranteedSafepointInterval", milliseconds(settings.cleanupInterval)));
    add("stack", sizeFlag("-Xss", vm.stackBytes));
    if (const CountedLoopPolls polls = vm.compile.countedLoopPolls; polls != CountedLoopPolls::None) {
        flags.push_back(onOrOff("UseCountedLoopSafepoints", true));
        add("countedLoopPolls",
            number("LoopStripMiningIter", polls == CountedLoopPolls::Every ? 1 : vm.compile.stripLength));
    }
    const Tier wanted = settings.tier.value_or(Tier::Tiered);
    if (const Tier highest = std::min(wanted, vm.highestTier); highest < Tier::C2) {
        flags.push_back(highest == Tier::C1 ? number("TieredStopAtLevel", 1) : "-Xint");
    }
    if (wanted == Tier::C1 || wanted == Tier::C2) {
        flags.emplace_back("-Xcomp");
    }
    add("assertions", vm.assertions ? "-ea" : "-da");
    for (const std::string& property : vm.properties) {
        flags.push_back("-D" + property);
    }
    return flags;
}

Recorded runOnHotSpot(const Scenario& scenario, const Assignments& overrides, Time limit,
                      const std::atomic<bool>& cancelled) {
    const Origin origin = Origin::named(scenario.source().name);
    if (!scenario.isJava()) {
        throw BadInput{origin, "only a Java program can run on java"};
    }
    const Setup setup = scenario.setUp(overrides + Assignments{Assignment::of("clock", "live")});
    const JavaOptions launch = scenario.launch(overrides);
    if (launch.entry != "main") {
        throw BadInput{origin, "java can start a program only at main; leave out the entry"};
    }
    const TemporaryFolder folder;
    const JavaSnapshot program = scenario.javaFiles()->snapshot();
    std::vector places = scenario.javaFiles()->places();
    places.insert(places.begin(), folder.path / "classes");
    writeClasses(program, places.front());
    std::string mainClass = program.mainClass;
    std::ranges::replace(mainClass, '/', '.');

    std::vector<std::string> command{"java"};
    command.append_range(scenario.unmodelledFlags());
    command.append_range(javaFlagsFor(setup.settings));
    const std::string log = folder.path / "gc.log";
    // JDK 8 refuses the first before it runs anything, and so writes no log.
    const std::array<std::vector<std::string>, 2> waysToLog{
        {{"-Xlog:gc,safepoint:file=" + log + ":uptimenanos:filecount=0"},
         {"-Xloggc:" + log, "-XX:+PrintGCApplicationStoppedTime"}}};
    std::string refusal;
    for (const std::vector<std::string>& logging : waysToLog) {
        std::vector<std::string> words = command;
        words.append_range(logging);
        words.append_range(std::array<std::string, 3>{"-cp", searchPath(places), mainClass});
        words.append_range(launch.arguments);
        const Stopwatch watch;
        const auto enough = [&] { return cancelled || watch.elapsed() >= limit; };
        const std::optional<bool> succeeded = runJdkTool(words, folder.path / "output", enough);
        if (!succeeded) {
            throw BadInput{origin,
                           "there is no java in JAVA_HOME or on PATH; install a JDK, such as Debian's "
                           "default-jdk-headless"};
        }
        const bool failed = !*succeeded && !enough();
        const Time lasted = watch.elapsed();
        LoggedRun run{std::filesystem::exists(log) ? readLogFile(log) : PauseLog{}};
        if (!failed || run.pauses() > 0) {
            command.push_back(mainClass);
            command.append_range(launch.arguments);
            run.command = joined(command, " ");
            run.lasted = lasted;
            run.failed = failed;
            return eventsOf(std::move(run), "HotSpot");
        }
        refusal = startOfFile(folder.path / "output");
        if (!refusal.contains("Unrecognized option: -Xlog:")) {
            break;
        }
    }
    throw BadInput{origin, std::format("{} failed before any pause:\n{}", joined(command, " "), refusal)};
}

} // namespace stillpoint
