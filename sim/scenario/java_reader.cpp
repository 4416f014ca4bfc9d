#include "sim/scenario/java_reader.hpp"

#include "sim/scenario/built_in_threads.hpp"
#include "sim/scenario/files.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <nlohmann/json.hpp>

namespace stillpoint {

namespace {

std::vector<Token> stringsAt(const Json& scenario, std::string_view key) {
    const std::string what = '"' + std::string{key} + '"';
    std::vector<Token> strings;
    if (const Json* list = scenario.find(key)) {
        for (const Json& item : list->array(what)) {
            strings.push_back(item.scalar("each of " + what));
        }
    }
    return strings;
}

std::u16string inUtf16(const std::string& text) {
    return boost::locale::conv::utf_to_utf<char16_t>(text);
}

void refuseUnfitSettings(const Json& java, const Settings& settings) {
    if (!settings.vm.collector.traits().traces) {
        java.reject("refcount is for scripts, since Java needs weak references and finalizers; choose a "
                    "tracing collector");
    }
    if (settings.vm.collector.disabled.any()) {
        java.reject("safeguards can be disabled for scripts only; leave \"disable\" empty");
    }
}

void checkSkipTarget(const Json& java, const Program& program, const Settings& settings) {
    const std::optional<SkipTarget>& target = settings.vm.skipTo;
    if (target && target->collection == 0 && std::ranges::none_of(program.methods, [&](const Method& method) {
            return std::ranges::any_of(
                method.instructions, [&](const Instruction& one) { return target->isAt(method, one.line); });
        })) {
        java.reject("skipTo names line " + std::to_string(target->line) +
                    ", where the program has no code that can run");
    }
}

} // namespace

std::string scenarioFor(const std::string& program, const JavaOptions& options) {
    nlohmann::ordered_json json{{"java", program}};
    for (const auto place : options.classPath | std::views::split(':')) {
        json["classPath"].push_back(
            std::filesystem::absolute(place.empty() ? "." : std::string_view{place}).string());
    }
    for (const auto& [key, value] :
         {std::pair{"encoding", options.encoding}, std::pair{"entry", options.entry}}) {
        if (!value.empty()) {
            json[key] = value;
        }
    }
    json["args"] = options.arguments;
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

JavaSource readJavaSource(const Json& scenario, const std::filesystem::path& file, bool isLesson) {
    const Token program = scenario.require("java", "a scenario").string("\"java\"");
    const std::filesystem::path base = file.parent_path();
    JavaSource source{.program = program.text};
    for (const Token& place : stringsAt(scenario, "classPath")) {
        source.classPath.push_back(base / place.text);
    }
    if (const Json* encoding = scenario.find("encoding")) {
        source.encoding = encoding->string("\"encoding\"").text;
    }
    if (!isJavaFile(program.text)) {
        if (source.classPath.empty()) {
            program.reject(R"(expected a .java or .class file, or else a class's name with a "classPath")");
        }
        return source;
    }
    std::error_code error;
    const bool exists = std::filesystem::exists(base / program.text, error);
    source.isBundled = (!exists || isLesson) && JavaFiles::hasBundled(program.text);
    if (!exists && !source.isBundled) {
        program.reject("there is no file " + (base / program.text).string());
    }
    source.program = source.isBundled ? source.program : base / program.text;
    return source;
}

JavaFlags readJavaFlags(const Json& scenario) {
    return JavaFlags::read(stringsAt(scenario, "flags"));
}

JavaOptions readLaunch(const Json& scenario) {
    const Json* entry = scenario.find("entry");
    JavaOptions launch{.entry = entry != nullptr ? entry->string("\"entry\"").text : "main"};
    launch.arguments.append_range(stringsAt(scenario, "args") | std::views::transform(&Token::text));
    return launch;
}

Settings javaSettings(const Assignments& assignments) {
    Assignments defaults{Assignment::of("clock", "live"), Assignment::of("heap", "256M"),
                         Assignment::of("liveness", "true")};
    // Stepped, a tick is one instruction. If that took a millisecond, every timed wait would be over too soon.
    if (const Settings chosen{defaults + assignments}; chosen.clock == ClockKind::Stepped) {
        defaults.append_range(
            Assignments{Assignment::of("tick", "1us"), Assignment::of("softRefLifetime", "1s"),
                        Assignment::of("cleanupInterval", chosen.model == Model::Jdk8 ? "1s" : "0")});
    }
    return Settings{defaults + assignments};
}

Program readJavaProgram(const Json& scenario, JavaFiles& files, Settings& settings) {
    refuseUnfitSettings(scenario.require("java", "a scenario"), settings);
    VmOptions& vm = settings.vm;
    const JavaOptions wantedLaunch = readLaunch(scenario);
    java::Launch launch{.entry = wantedLaunch.entry, .assertions = vm.assertions};
    launch.arguments.append_range(wantedLaunch.arguments | std::views::transform(inUtf16));
    for (const std::string& property : vm.properties) {
        const std::size_t equals = property.find('=');
        launch.properties.emplace_back(
            inUtf16(property.substr(0, equals)),
            inUtf16(equals != std::string::npos ? property.substr(equals + 1) : ""));
    }
    Program program = files.link(std::move(launch));

    const Tier wanted = settings.tier.value_or(Tier::Tiered);
    for (ThreadInfo& thread : program.threads) {
        thread.tier = wanted == Tier::Tiered && vm.highestTier != Tier::Interpreter
                          ? wanted
                          : std::min(wanted, vm.highestTier);
    }
    vm.compile.reachesC2 = vm.highestTier == Tier::C2;
    checkSkipTarget(scenario.require("java", "a scenario"), program, settings);
    addMarkerThread(vm.collector.traits(), program);
    java::addSpareThreads(program);
    vm.instructionTime = settings.tick;
    vm.detail.objects = vm.detail.objects || settings.clock == ClockKind::Stepped;
    return program;
}

} // namespace stillpoint
