#include "sim/scenario/settings.hpp"

#include "sim/scenario/lists.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <ranges>

namespace stillpoint {
namespace {

constexpr Time liveRetryInterval = 10 * microsecond;
// Above these sizes there are too many objects to draw, or to record without distorting a pause.
constexpr Address mostLiveObjectBytes = Address{64} * 1024;
constexpr Address mostSteppedObjectBytes = Address{1024} * 1024;

Assignments presetOf(Model model, bool wantsHandshakes) {
    const bool old = model == Model::Jdk8;
    return {Assignment::of("pollPage", old && !wantsHandshakes ? "global" : "per-thread"),
            Assignment::of("longLoops", old ? "polled" : "counted"),
            Assignment::of("interpreterStops", old ? "anywhere" : "branches"),
            Assignment::of("exceptionEdges", old ? "unpolled" : "polled"),
            Assignment::of("handshakes", old ? "false" : "true"),
            Assignment::of("criticalRegions", old ? "skip" : "wait"),
            Assignment::of("cleanupInterval", old ? "1000" : "0"),
            Assignment::of("monitorRoots", old ? "strong" : "weak"),
            Assignment::of("aotRoots", old ? "strong" : "weak"),
            Assignment::of("phantomReferents", old ? "kept" : "cleared")};
}

/// Rejects the value that a setting was last given.
[[noreturn]] void refuse(const Assignments& assignments, std::string_view key, std::string_view why) {
    std::ranges::find_if(assignments | std::views::reverse, [&](const Assignment& one) {
        return sameWord(one.key.text, key);
    })->value.reject(why);
}

void checkDisabled(const Settings& settings, const Assignments& assignments) {
    const CollectorOptions& collector = settings.vm.collector;
    const Disabled& disabled = collector.disabled;
    const std::string_view name = nameOf(collectorNames, collector.kind);
    const auto refuseIf = [&](bool wrong, std::string_view why) {
        wrong ? refuse(assignments, "disable", why) : void();
    };
    refuseIf(disabled.any() && settings.clock == ClockKind::Live,
             "with a safeguard off, real threads would corrupt this process's own memory; use clock=stepped");
    refuseIf(disabled.any() && !collector.traits().traces,
             "refcount stops no thread and reads no map, so it has none of these safeguards; choose another "
             "collector");
    refuseIf(disabled.stopTheWorld && collector.traits().hasThread,
             "concurrent already marks while the threads run; disable its write-barrier, or choose another "
             "collector");
    refuseIf(disabled.writeBarrier && collector.traits().barrier == WriteBarrier::None,
             std::format("{} has no write barrier to disable; choose generational or concurrent", name));
    refuseIf(disabled.any() && settings.vm.biasedLocking,
             "a safeguard cannot be disabled together with biasedLocking; turn one of the two off");
}

bool takesList(std::string_view name) {
    return std::ranges::any_of(settingsTable(), [&](const Setting& setting) {
        return setting.isList && sameWord(setting.name, name);
    });
}

void applyDefaults(Settings& settings) {
    for (const Setting& setting : settingsTable()) {
        settings.given[setting.name] = setting.defaultValue;
        if (!setting.defaultValue.empty() || setting.isList) {
            setting.apply(settings, {std::string{setting.defaultValue}, {}});
        }
    }
}

void applyInTurn(Settings& settings, const Assignments& assignments) {
    for (const auto& [key, value] : assignments) {
        const Setting& setting = key.among("setting", settingsTable());
        setting.apply(settings, value);
        std::string& given = settings.given[setting.name];
        if (setting.isList && value.text.starts_with(addsToList)) {
            given += (given.empty() ? "" : ",") + value.text.substr(1);
        } else {
            given = value.text;
        }
    }
}

void convertToTicks(Settings& settings) {
    const auto ticksIn = [&](Duration duration) {
        // 0 has a meaning of its own.
        return std::max<Ticks>(duration.in(ClockKind::Stepped, settings.tick), duration.amount > 0 ? 1 : 0);
    };
    constexpr Ticks longestSoftLifetime = 100'000'000; // it gets multiplied by the free megabytes
    settings.vm.cleanupInterval = std::min(ticksIn(settings.cleanupInterval), mostTicks);
    settings.vm.collector.softLifetimePerMb =
        std::min(ticksIn(settings.softRefLifetime), longestSoftLifetime);
}

/// Works out what follows from the choice of collector.
void fitToCollector(Settings& settings, const Assignments& assignments) {
    CollectorOptions& collector = settings.vm.collector;
    collector.scansConservatively =
        collector.scansConservatively && collector.kind == CollectorKind::MarkSweep;
    if (collector.scansConservatively && collector.fallsBackToCompaction) {
        refuse(assignments, "stackScan",
               "a conservative collector cannot move objects, so it rules out compactFallback; keep one of "
               "the two");
    }
    if (collector.kind == CollectorKind::Generational && collector.boundaryFloats && collector.sweepsOld) {
        refuse(assignments, "boundary",
               "the boundary moves when the old generation is compacted; use oldGeneration=mark-compact");
    }
    if (const HeapOptions& heap = settings.vm.heap;
        collector.kind == CollectorKind::Generational && heap.youngBytes >= heap.bytes) {
        refuse(assignments, "newSize",
               std::format(
                   "the young generation must be smaller than the heap, which is {}; make the heap larger",
                   formatBytes(heap.bytes)));
    }
    checkDisabled(settings, assignments);
    settings.vm.heap.shape = collector.traits().shape;
    settings.vm.heap.usesFreeList = collector.traits().usesFreeList;
    settings.tier = collector.traits().traces ? settings.tier : Tier::Interpreter;
}

} // namespace

Assignment Assignment::parse(std::string_view option, std::string_view text) {
    const Origin origin = Origin::named(std::format("{} {}", option, text));
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw BadInput{origin, "expected KEY=VALUE, such as suspension=preempt"};
    }
    const auto token = [&](std::string_view part) {
        return Token{boost::trim_copy(std::string{part}, std::locale::classic()), origin};
    };
    return {token(text.substr(0, equals)), token(text.substr(equals + 1))};
}

Assignment Assignment::of(std::string_view key, std::string_view value) {
    const Origin origin = Origin::named(std::format("{}={}", key, value));
    return {{std::string{key}, origin}, {std::string{value}, origin}};
}

Assignments readAssignments(std::span<const Json> members) {
    Assignments assignments;
    for (const Json& member : members) {
        const std::string what = std::format("\"{}\"", member.key.text);
        if (std::ranges::any_of(assignments, [&](const Assignment& other) {
                return isSetting(other.key.text) && sameWord(other.key.text, member.key.text);
            })) {
            member.key.reject(std::format("duplicate key {}; keep one of the two", what));
        }
        Token value = member.kind == Json::Kind::Array ? member.value : member.scalar(what);
        for (const Json& item : member.items) {
            const std::string text = item.scalar(what).text;
            value.text +=
                (value.text.empty() ? "" : ",") + (takesList(member.key.text) ? escapeItem(text) : text);
        }
        assignments.push_back({member.key, value});
    }
    return assignments;
}

Assignments operator+(Assignments first, const Assignments& then) {
    first.append_range(then);
    return first;
}

Settings::Settings(const Assignments& assignments) {
    applyDefaults(*this);
    applyInTurn(*this, assignments); // to learn the model
    const bool wantsHandshakes = vm.suspension.handshakes;
    const Assignments preset = presetOf(model, wantsHandshakes);
    applyDefaults(*this);
    applyInTurn(*this, preset + assignments);
    convertToTicks(*this);
    if (vm.suspension.siteKind() == SiteKind::GlobalPage && std::exchange(vm.suspension.handshakes, false) &&
        wantsHandshakes) {
        refuse(assignments, "pollPage",
               "a global page stops every thread, so it rules out handshakes; use per-thread, or "
               "turn handshakes off");
    }

    fitToCollector(*this, assignments);
    const bool live = clock == ClockKind::Live;
    vm.compile.sites = vm.suspension.siteKind();
    vm.detail = {.objects = vm.heap.bytes <= (live ? mostLiveObjectBytes : mostSteppedObjectBytes),
                 .instructions = !live};
    if (live) {
        vm.suspension.retryInterval = liveRetryInterval;
    }
}

bool isSetting(std::string_view name) {
    return std::ranges::any_of(settingsTable(),
                               [&](const Setting& setting) { return sameWord(setting.name, name); });
}

std::string describeSettings() {
    std::string text = "| setting | default | values | meaning | in `java` |\n|---|---|---|---|---|\n";
    for (const Setting& setting : settingsTable()) {
        const std::string initial =
            setting.defaultValue.empty() ? "" : std::format("`{}`", setting.defaultValue);
        const std::string flags =
            setting.javaFlags.empty() ? "" : std::format("`{}`", joined(setting.javaFlags, "`, `"));
        text += std::format("| `{}` | {} | {} | {} | {} |\n", setting.name, initial, setting.values,
                            setting.help, flags);
    }
    return text;
}

std::string describeLines(const std::vector<LineName>& lines) {
    std::string text;
    for (const auto& [method, line] : lines) {
        text += std::format("{}{}:{}", text.empty() ? "" : ",", method, line);
    }
    return text;
}

} // namespace stillpoint
