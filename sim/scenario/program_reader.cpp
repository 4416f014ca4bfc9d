#include "sim/scenario/program_reader.hpp"

#include "sim/scenario/built_in_threads.hpp"
#include "sim/scenario/declarations.hpp"
#include "sim/scenario/names.hpp"
#include "sim/scenario/script.hpp"

namespace stillpoint {
namespace {

bool flagAt(const Json& json, std::string_view key, bool otherwise) {
    const std::string what = std::format("\"{}\"", key);
    const Json* flag = json.find(key);
    return flag != nullptr ? flag->scalar(what).boolean(what) : otherwise;
}

struct ThreadEntry {
    std::string name;
    const Json* script = nullptr;
    Realm realm = Realm::Java;
};

/// Before any script is lowered, since a script may name any thread.
ThreadEntry declareThreads(const Json& json, MethodId method, const Settings& settings, NameTable& names,
                           Symbols& symbols) {
    json.expectKeys("a thread", {"name", "tier", "count", "daemon", "internal", "object", "script"});
    std::vector<ThreadInfo>& threads = symbols.program.threads;
    const Json* named = json.find("name");
    const Token name = named != nullptr ? named->string("\"name\"")
                                        : Token{std::format("Thread-{}", threads.size()), json.value.origin};
    const Json* tier = json.find("tier");
    const Tier own = tier != nullptr ? tier->string("\"tier\"").among("tier", tierNames).value : Tier::C2;
    const bool internal = flagAt(json, "internal", false);
    if (internal && tier != nullptr) {
        tier->key.reject("an internal thread runs no Java code, and so has no tier; leave it out");
    }
    ThreadInfo thread{.method = method,
                      .tier = internal ? Tier::Interpreter : settings.tier.value_or(own),
                      .daemon = flagAt(json, "daemon", internal),
                      .internal = internal};
    const auto count = static_cast<std::uint32_t>(json.integerAt("count", 0, mostThreads, 1));
    symbols.nameThreads(name.text, {static_cast<ThreadId>(threads.size()), count, method});
    for (std::uint32_t number = 1; number <= count; ++number) {
        thread.name = count == 1 ? name.text : std::format("{}-{}", name.text, number);
        names.declare({thread.name, name.origin});
        // So that a script can say "worker-1" whatever the count is.
        symbols.nameThreads(std::format("{}-{}", name.text, number),
                            {static_cast<ThreadId>(threads.size()), 1, method});
        if (const Json* object = json.find("object")) {
            thread.object =
                symbols.hiddenStatic({thread.name, symbols.declaredObject(*object), RootKind::ThreadObject});
        }
        threads.push_back(thread);
    }
    if (std::ssize(threads) > mostThreads) {
        json.reject(std::format("a scenario may have {} threads at most", mostThreads));
    }
    return {name.text, &json.require("script", "a thread"), internal ? Realm::OffHeap : Realm::Java};
}

void markDormantThreads(Program& program) {
    for (const Method& method : program.methods) {
        for (const Instruction& instruction : method.instructions) {
            for (std::int64_t offset = 0; instruction.op == Op::Start && offset < instruction.value;
                 ++offset) {
                program.threads[instruction.index + offset].dormant = true;
            }
        }
    }
}

} // namespace

void checkPollEdits(const Program& program, const Settings& settings) {
    for (const auto& [name, origin] : settings.pollEdits) {
        // Of those with that name, the one that has the line.
        const auto method = std::ranges::max_element(program.methods, {}, [&](const Method& one) {
            return std::pair{one.name == name.method,
                             one.firstLine <= name.line && name.line <= one.lastLine()};
        });
        if (method->name != name.method) {
            throw BadInput{origin, std::format("unknown method or thread \"{}\"{}", name.method,
                                               suggest(name.method, namesOf(program.methods)))};
        }
        if (name.line > method->lastLine()) {
            throw BadInput{origin, std::format("{} has no line {}; its last is {}", name.method, name.line,
                                               method->lastLine())};
        }
        const auto isJavaThere = [line = name.line](const Instruction& one) {
            return one.line == line && one.inJava();
        };
        if (std::ranges::none_of(method->instructions, isJavaThere)) {
            throw BadInput{origin, std::format("line {} of {} holds no Java code, so it can have no poll",
                                               name.line, name.method)};
        }
        if (const CompileOptions& options = settings.vm.compile;
            std::ranges::contains(options.addedPolls, name) &&
            std::ranges::contains(options.removedPolls, name)) {
            throw BadInput{origin,
                           std::format("{}:{} is in both addPolls and removePolls; keep one of the two",
                                       name.method, name.line)};
        }
    }
}

Program readProgram(const Json& scenario, const Settings& settings) {
    const HeapLayout layout{settings.vm.heap};
    if (layout.hasGenerations() && layout[SpaceId::Survivor0].size() == 0) {
        scenario.reject(
            "the heap is too small for these ratios: a survivor space would be empty; enlarge \"heap\"");
    }
    const CollectorTraits collector = settings.vm.collector.traits();
    Symbols symbols{collector.traces};
    const std::vector<ClassLeftovers::Method> classMethods = readDeclarations(scenario, layout, symbols);
    for (const Json& method : scenario.objectAt("methods")) {
        symbols.methods.declare(method.key);
    }
    const Json& threads = scenario.require("threads", "a scenario");
    NameTable names{"thread"};
    std::vector<ThreadEntry> entries;
    for (const Json& thread : threads.array("\"threads\"")) {
        const auto method = static_cast<MethodId>(symbols.methods.names().size() + entries.size());
        entries.push_back(declareThreads(thread, method, settings, names, symbols));
    }
    readCodeRoots(scenario, symbols);
    Program& program = symbols.program;
    for (const auto& [name, script, loader] : classMethods) {
        program.methods.push_back(lowerMethodOfClass(name, *script, symbols));
        program.methods.back().loader = loader;
    }
    for (const Json& method : scenario.objectAt("methods")) {
        program.methods.push_back(lowerScript(method.key.text, method, Realm::Java, symbols));
    }
    for (const ThreadEntry& entry : entries) {
        program.methods.push_back(lowerScript(entry.name, *entry.script, entry.realm, symbols));
    }
    markDormantThreads(program);
    if (std::ranges::all_of(program.threads,
                            [](const ThreadInfo& thread) { return thread.daemon || thread.dormant; })) {
        threads.reject(
            "a scenario needs at least one thread that is not a daemon, and that no script has to start");
    }
    addBuiltInThreads(collector, symbols);
    return std::move(symbols).finish();
}

} // namespace stillpoint
