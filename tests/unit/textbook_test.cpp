// The textbook's listings on allocation. The places expected are those under HotSpot 17's Serial collector,
// once its own start-up objects have been moved out of the young generation, and for
// pretenuring, with -XX:-UseTLAB.
#include "tests/unit/ending.hpp"
#include "tests/unit/flagged.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("generations");

/// Runs "a=2048 b=256 a=0": arrays of so many kilobytes, or null. Returns the spaces of those that are
/// alive at the end, or the outcome if it fails.
std::string placesAfter(const std::string& listing, const std::string& flags = {}) {
    Names script;
    std::map<char, std::string> alive;
    std::istringstream words{listing};
    for (std::string word; words >> word;) {
        const std::string name = std::format("array{}", script.size());
        if (const int kilobytes = std::stoi(word.substr(2)); kilobytes > 0) {
            script.push_back(std::format(R"("{} = new byte[{}] as {}")", word[0], kilobytes * 1024, name));
            alive[word[0]] = name;
        } else {
            script.push_back(std::format(R"("{} = null")", word[0]));
            alive.erase(word[0]);
        }
    }
    Setup setup = setUpWithFlags(oneThread(joined(script, ",")), textbookHeap + flags, "verify=true");
    setup.settings.vm.detail.objects = true;
    const Ending ending{setup};
    if (const Outcome outcome = present(ending.world.threads.outcome); outcome != Outcome::Completed) {
        return std::string{nameOf(outcomeNames, outcome)};
    }
    static constexpr std::array spaces{"eden", "survivor", "survivor", "old"};
    Names places;
    for (const auto& [variable, name] : alive) {
        const SpaceId space = ending.world.heap.layout.spaceOf(ending.object(name).address);
        places.push_back(std::format("{}:{}", variable, spaces[static_cast<std::size_t>(space)]));
    }
    return joined(places, " ");
}

TEST_CASE("arrays are born in eden, and those too large for a survivor space are promoted at once") {
    CHECK(placesAfter("a=2048 b=2048 c=2048") == "a:eden b:eden c:eden");
    CHECK(placesAfter("a=2048 b=2048 c=2048 d=4096") == "a:old b:old c:old d:eden");
    CHECK(placesAfter("a=9000") == "a:old");
}

TEST_CASE("a pretenured array is born old, or not at all") {
    const std::string flags = "-XX:PretenureSizeThreshold=3145728";
    CHECK(placesAfter("a=4096 b=2048", flags) == "a:old b:eden");
    CHECK(placesAfter("a=4096 b=4096 c=256 a=0 d=4096", flags) == "b:old c:old d:old");
    CHECK(placesAfter("a=4096 b=4096 c=4096", flags) == "out-of-memory");
}

TEST_CASE("an array is promoted by its age, or sooner if its cohort fills half a survivor space") {
    const std::string twoCollections = " c=4096 d=4096 d=0 d=4096";
    CHECK(placesAfter("a=256" + twoCollections) == "a:survivor c:old d:eden");
    CHECK(placesAfter("a=256" + twoCollections, "-XX:MaxTenuringThreshold=1") == "a:old c:old d:eden");
    CHECK(placesAfter("a=256 b=256" + twoCollections) == "a:old b:old c:old d:eden");
}

TEST_CASE("a young collection gambles on the usual promotion, and a full one follows if it loses") {
    CHECK(placesAfter("a=2048 b=2048 c=2048 a=0 d=2048 e=2048 f=2048 d=0 e=0 f=0 g=2048") ==
          "b:old c:old g:eden");
    CHECK(placesAfter("a=4096 b=5120 c=2048 a=0 d=4096") == "b:old c:old d:eden");
}

TEST_CASE("a young collection that was not tried makes the next more likely") {
    CHECK(placesAfter("a=6000 b=5000 b=0 c=5000 e=300 c=0 d=5000") == "a:old d:eden e:survivor");
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
