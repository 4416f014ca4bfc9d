#include "sim/scenario/program_reader.hpp"

#include "sim/scenario/declarations.hpp"
#include "sim/scenario/script.hpp"

namespace stillpoint {
namespace {

void readThreads(const Json& json, const Settings& settings, NameTable& names, Symbols& symbols) {
    json.expectKeys("a thread", {"name", "tier", "count", "daemon", "script"});
    Program& program = symbols.program;
    const Json* named = json.find("name");
    const Token name = named != nullptr
                           ? named->string("\"name\"")
                           : Token{fmt::format("Thread-{}", program.threads.size()), json.value.origin};
    const Json* tier = json.find("tier");
    const Json* daemon = json.find("daemon");
    ThreadInfo thread{
        .method = static_cast<MethodId>(program.methods.size()),
        .tier = settings.tier.value_or(tier != nullptr ? readTier(tier->string("\"tier\"")) : Tier::C2),
        .daemon = daemon != nullptr && daemon->scalar("\"daemon\"").boolean("\"daemon\"")};
    program.methods.push_back(lowerScript(name.text, json.require("script", "a thread"), symbols));

    const std::int64_t count = json.integerAt("count", 0, mostThreads, 1);
    for (std::int64_t number = 1; number <= count; ++number) {
        thread.name = count == 1 ? name.text : fmt::format("{}-{}", name.text, number);
        names.declare({thread.name, name.origin});
        program.threads.push_back(thread);
    }
    if (std::ssize(program.threads) > mostThreads) {
        json.reject(fmt::format("a scenario may have {} threads at most", mostThreads));
    }
}

} // namespace

Program readProgram(const Json& scenario, const Settings& settings) {
    const HeapLayout layout{settings.vm.heap};
    if (layout[SpaceId::Survivor0].size() == 0) {
        scenario.reject(
            "the heap is too small for these ratios: a survivor space would be empty; enlarge \"heap\"");
    }
    Symbols symbols;
    readDeclarations(scenario, layout, symbols);
    for (const Json& method : scenario.objectAt("methods")) {
        symbols.methods.declare(method.key);
    }
    for (const Json& method : scenario.objectAt("methods")) {
        symbols.program.methods.push_back(lowerScript(method.key.text, method, symbols));
    }
    const Json& threads = scenario.require("threads", "a scenario");
    NameTable names{"thread"};
    for (const Json& thread : threads.array("\"threads\"")) {
        readThreads(thread, settings, names, symbols);
    }
    if (std::ranges::all_of(symbols.program.threads, &ThreadInfo::daemon)) {
        threads.reject("a scenario needs at least one thread that is not a daemon");
    }
    return std::move(symbols).finish();
}

} // namespace stillpoint
