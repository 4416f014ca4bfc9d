#include "tests/unit/flagged.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("flags");

constexpr Address megabytes = Address{1} << 20;

Settings settingsFor(const std::string& flags, const std::string& before = {}) {
    return Settings{settings(before) + javaFlags(flags).settings};
}

std::string mistakeInFlags(const std::string& flags) {
    try {
        static_cast<void>(settingsFor(flags));
    } catch (const BadInput& mistake) {
        return mistake.what();
    }
    return {};
}

/// Eden, a survivor space and the old generation, in kilobytes.
std::vector<Address> spacesFor(const std::string& flags) {
    const HeapLayout layout{settingsFor(flags).vm.heap};
    return {layout[SpaceId::Eden].size() / 1024, layout.reserve() / 1024, layout[SpaceId::Old].size() / 1024};
}

TEST_CASE("the spaces have the sizes that HotSpot gives them") {
    using Sizes = std::vector<Address>;
    CHECK(spacesFor("-Xms20M -Xmx20M -Xmn10M -XX:SurvivorRatio=8") == Sizes{8192, 1024, 10240});
    CHECK(spacesFor("-Xmx20m") == Sizes{5504, 640, 13696});
    CHECK(spacesFor("-Xmx64m -XX:SurvivorRatio=3") == Sizes{13120, 4352, 43712});
    CHECK(spacesFor("-XX:MaxHeapSize=20971520 -XX:NewRatio=1") == Sizes{8192, 1024, 10240});
    CHECK(settingsFor("-Xmx21m").vm.heap.bytes == 22 * megabytes);
    CHECK(settingsFor("-Xmx1g").given.at("heap") == "1G");
}

TEST_CASE("a size for the young generation overrules a ratio, wherever it stands") {
    const auto young = [](const std::string& flags) {
        return settingsFor("-Xmx64m " + flags).vm.heap.youngBytes;
    };
    CHECK(young("-Xmn8m -XX:NewRatio=1") == 8 * megabytes);
    CHECK(young("-Xmn6m -XX:NewSize=4m") == 4 * megabytes);
    CHECK(young("-XX:MaxNewSize=40m") == 40 * megabytes);
    CHECK(young("-Xms8m -XX:NewSize=4m -XX:MaxNewSize=16m") == 16 * megabytes);
    CHECK(spacesFor("-Xmx20m -Xmn30m").back() == 64);
    CHECK(settingsFor("-XX:NewRatio=1", "newSize=1k").vm.heap.youngBytes == 0);
    CHECK(
        mistakeInFlags("-Xmn10m").starts_with("-Xmn10m: the young generation must be smaller than the heap"));
}

TEST_CASE("the heap is as large as HotSpot's could grow, and a warning says so") {
    CHECK(javaFlags("-Xms20m -Xmx20M").warnings.empty());
    CHECK(settingsFor("-Xms8m -Xmx20m").vm.heap.bytes == 20 * megabytes);
    CHECK(javaFlags("-Xms8m -Xmx20m").warnings.size() == 1);
    CHECK(settingsFor("-Xms8m").vm.heap.bytes == 256 * megabytes);
    CHECK(settingsFor("-Xms1g").vm.heap.bytes == 1024 * megabytes);
    CHECK(mistakeInFlags("-Xmx20m -Xms30m").contains("larger than the maximum"));
}

TEST_CASE("the last flag wins") {
    CHECK(settingsFor("-Xmx1g -XX:MaxHeapSize=4m").vm.heap.bytes == 4 * megabytes);
    CHECK(settingsFor("-XX:-UseTLAB -XX:+UseTLAB").vm.collector.usesTlabs);
    CHECK(settingsFor("-Xint -Xcomp").tier == Tier::C2);
    CHECK(settingsFor("-da -ea").vm.assertions);
    CHECK_FALSE(settingsFor("-enableassertions -da").vm.assertions);
    CHECK(mistakeInFlags("-XX:+UseG1GC -XX:-UseG1GC").empty());
}

TEST_CASE("each plain flag reaches its setting") {
    const Settings set =
        settingsFor("-XX:+UseSerialGC -XX:MaxTenuringThreshold=3 -XX:TargetSurvivorRatio=90 -Xss256k "
                    "-XX:PretenureSizeThreshold=3145728 -XX:+UseBiasedLocking "
                    "-XX:-HandlePromotionFailure",
                    "collector=copying");
    CHECK(set.vm.collector.kind == CollectorKind::Generational);
    CHECK(set.vm.collector.maxTenuringThreshold == 3);
    CHECK(set.vm.collector.targetSurvivorPercent == 90);
    CHECK(set.vm.collector.pretenureSize == 3 * megabytes);
    CHECK_FALSE(set.vm.collector.risksPromotionFailure);
    CHECK(set.vm.biasedLocking);
    CHECK(set.vm.stackBytes == 256 * 1024);
    CHECK(settingsFor("-XX:ThreadStackSize=512").vm.stackBytes == 512 * 1024);
    CHECK(settingsFor("-Xss0").vm.stackBytes == megabytes);
}

TEST_CASE("milliseconds stay milliseconds, however long a tick is") {
    const std::string flags = "-XX:GuaranteedSafepointInterval=300 -XX:SoftRefLRUPolicyMSPerMB=0";
    CHECK(settingsFor(flags).vm.cleanupInterval == 300);
    CHECK(settingsFor(flags).vm.collector.softLifetimePerMb == 0);
    CHECK(Settings{javaFlags(flags).settings + settings("tick=100us")}.vm.cleanupInterval == 3000);
    CHECK(settingsFor(flags, "tick=1s").vm.cleanupInterval == 1);
}

TEST_CASE("tiers and loop polls depend on two flags each") {
    CHECK(settingsFor("-Xint").tier == Tier::Interpreter);
    CHECK(settingsFor("-Xcomp -XX:TieredStopAtLevel=3").tier == Tier::C1);
    CHECK(settingsFor("-XX:TieredStopAtLevel=1").vm.highestTier == Tier::C1);
    CHECK(settingsFor("-XX:TieredStopAtLevel=0").vm.highestTier == Tier::Interpreter);
    CHECK(settingsFor("-XX:+UseCountedLoopSafepoints").vm.compile.countedLoopPolls ==
          CountedLoopPolls::Every);
    const CompileOptions mined =
        settingsFor("-XX:LoopStripMiningIter=50 -XX:+UseCountedLoopSafepoints").vm.compile;
    CHECK(mined.countedLoopPolls == CountedLoopPolls::StripMined);
    CHECK(mined.stripLength == 50);
    CHECK(settingsFor("-XX:LoopStripMiningIter=50").vm.compile.countedLoopPolls == CountedLoopPolls::None);
    CHECK(javaFlags("-XX:LoopStripMiningIter=50").warnings.size() == 1);
}

TEST_CASE("properties keep their commas, add to a scenario's, and survive being given again") {
    const Settings set = settingsFor(R"(-Da=1 -Dlist=x,y=z -Dbare -Da=2 -Dpath=c:\)", "properties=own=1");
    const Names expected{"own=1", "list=x,y=z", "bare=", "a=2", R"(path=c:\)"};
    CHECK(set.vm.properties == expected);
    CHECK(Settings{{Assignment::of("properties", set.given.at("properties"))}}.vm.properties == expected);
    CHECK(setUp(oneThread("", R"("vm": {"properties": ["a=1,2", "b=3"]},)")).settings.vm.properties ==
          Names{"a=1,2", "b=3"});
}

TEST_CASE("without TLABs, eden holds nothing but objects") {
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Measurement run = measure(oneThread(R"({"repeat": 5, "do": ["n = new Node"]}, "gc young")"),
                                        clock + " heap=64k tlabs=false verify=true");
        CHECK(run.tally.collections.at(0).usedBefore == 5 * 32);
    }
}

TEST_CASE("a flag that is not modelled is named, and refused if it would change the result") {
    CHECK(javaFlags("-XX:MaxMetaspaceSize=64m -server -XX:+UseCompressedOops").warnings ==
          Names{"-XX:MaxMetaspaceSize=64m: this flag is not modelled, and has no effect"});
    CHECK(javaFlags("-Xlog:gc,class+load:stdout:tid:filecount=3").warnings.size() == 3);
    for (const std::string flag : {"-XX:+UseG1GC", "-XX:+UseConcMarkSweepGC", "-XX:+DisableExplicitGC",
                                   "-XX:-UseCompressedOops", "-ea:com.example...", "-javaagent:a.jar"}) {
        CHECK(isJavaFlag(flag));
        CHECK(mistakeInFlags(flag).contains(flag + " is not modelled, and would change the result"));
    }
    CHECK_FALSE(mistakeInFlags("-XX:-UseSerialGC").empty());
    CHECK_FALSE(isJavaFlag("-encoding"));
}

TEST_CASE("a mistake says what would be right") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"-XX:SurviverRatio=8", R"(did you mean "SurvivorRatio")"},
        {"-XX:+printgcdetails", R"(did you mean "PrintGCDetails")"},
        {"-xmx20m", R"(did you mean "-Xmx")"},
        {"-XX：+PrintGC", "type a plain :"},
        {"-XX+PrintGC", "-XX:+Name"},
        {"-XX:UseSerialGC", "write -XX:+UseSerialGC"},
        {"-XX:UseG1GC", "write -XX:+UseG1GC"},
        {"-XX:+NewRatio=2", "write -XX:NewRatio=N"},
        {"-Xmx1.5g -Xmx1g", "a size such as"},
        {"-Xmx", "a size such as"},
        {"-Xmx99999999999999999999g", "too large"},
        {"-XX:SurvivorRatio=0", "from 1 to 100"},
        {"-XX:TieredStopAtLevel=5", "from 0 to 4"},
        {"-D=1", "needs a name"},
        {"-Xlog:safepiont", R"(did you mean "safepoint")"},
        {"-Xlog:gc=inf", R"(did you mean "info")"},
        {"-Xlog:gc::uptim", R"(did you mean "uptime")"},
        {"-Xlog:gc:file=", "needs a name"},
        {"-XX:", "unknown flag"}};
    for (const auto& [flags, advice] : mistakes) {
        CAPTURE(mistakeInFlags(flags));
        CHECK(mistakeInFlags(flags).contains(advice));
    }
}

TEST_CASE("a scenario cannot send a log to a file") {
    CHECK_THROWS_AS(setUp(oneThread("", R"("vm": {"log": "gc:file=x.log"},)")), BadInput);
    CHECK_THROWS_AS(setUp(oneThread("", R"("vm": {"printFile": "x.log"},)")), BadInput);
    CHECK(settingsFor("-Xlog:gc:x.log -Xlog:safepoint:file=x.log -Xloggc:y.log").log.files() ==
          Names{"x.log", "y.log"});
}

TEST_CASE("the manual has every flag that is modelled") {
    const std::string page = readSource("docs/java-flags.md");
    for (const Setting& setting : settingsTable()) {
        for (const std::string_view flag : setting.javaFlags) {
            CAPTURE(flag);
            CHECK(page.contains(std::format("`{}", flag)));
        }
    }
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
