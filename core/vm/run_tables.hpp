#pragma once

#include "core/code/code_cache.hpp"
#include "core/event/event.hpp"
#include "core/exec/machine_listing.hpp"
#include "core/gc/collector_options.hpp"
#include "core/heap/heap_layout.hpp"
#include "core/safepoint/suspension.hpp"

namespace stillpoint {

struct LoggedRun;

/// The names, code and layout that a run's events refer to. Nothing here changes during the run.
struct RunTables {
    std::shared_ptr<const Program> program;
    CodeCache code;
    HeapLayout layout; ///< at the start
    ClockKind clock;
    SuspensionMode mode;
    EventDetail detail;
    bool profiled = false;
    CollectorOptions collector;
    MarkWord prototype = MarkWord::ofAge(0);           ///< the header that objects are born with
    std::vector<CollectorOptions> revisedCollector;    ///< after each revision
    std::shared_ptr<const MachineListing> machineCode; ///< live only
    std::shared_ptr<const LoggedRun> log;              ///< if the events were made from a real JVM's log

    /// Of the threads that a Java program starts. Each is written once, before the event that adds it.
    std::shared_ptr<std::vector<std::string>> addedNames =
        std::make_shared<std::vector<std::string>>(program->threads.size());

    /// Live, only a collection finds out what they are, and reference counting makes none.
    [[nodiscard]] bool knowsRoots() const { return clock == ClockKind::Stepped || collector.traits().traces; }
    [[nodiscard]] const std::string& threadName(ThreadId thread) const {
        return program->threads[thread].spare ? (*addedNames)[thread] : program->threads[thread].name;
    }
    /// What to show of a thread that has not been seen anywhere.
    [[nodiscard]] const CompiledMethod& firstCodeOf(ThreadId thread) const {
        const CompiledMethod& entry = code.entryOf(thread);
        return entry.method().java
                   ? code[code.families()[code.calleeOf(entry, program->javaTables().entry)].first]
                   : entry;
    }
    [[nodiscard]] const std::string& staticName(StaticId slot) const {
        const auto thread = std::ranges::find(program->threads, slot, &ThreadInfo::object);
        return program->statics[slot].name.empty()
                   ? threadName(static_cast<ThreadId>(thread - program->threads.begin()))
                   : program->statics[slot].name;
    }
    [[nodiscard]] const std::string& methodName(Site site) const { return code[site.code].method().name; }
    [[nodiscard]] std::uint32_t lineOf(Site site) const { return code.at(site).line; }
    [[nodiscard]] MethodId methodOf(Site site) const {
        return code.families()[code[site.code].family()].method;
    }
    [[nodiscard]] const LoopVerdict* pollFreeLoopAt(Site site) const {
        const LoopVerdict* loop = site.known() ? code[site.code].loopAt(lineOf(site)) : nullptr;
        return loop != nullptr && loop->lacksPoll() ? loop : nullptr;
    }
};

} // namespace stillpoint
