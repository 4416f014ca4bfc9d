#include "sim/exchange/failure.hpp"

#include "sim/scenario/bad_input.hpp"
#include "sim/scenario/names.hpp"

#include <format>

namespace stillpoint {

namespace {

const std::string& statementAt(Site site, const RunTables& tables) {
    return tables.code[site.code].method().textOf(tables.lineOf(site));
}

std::string detailOf(const event::Failed& failed, const Tally& tally) {
    const RunTables& tables = *tally.tables;
    const Instruction& instruction = tables.code.at(failed.site);
    const auto className = [&] { return tables.program->classes[failed.operand].displayName(); };
    switch (failed.failure) {
    case Failure::NoSuchField:
        return std::format("{} has no {}", className(),
                           instruction.op == Op::GetField || instruction.op == Op::PutField
                               ? "field " + tables.program->fields[instruction.index].name
                               : "elements that are references");
    case Failure::NoSuchMethod:
        return std::format("{} has no such method: {}", className(), statementAt(failed.site, tables));
    case Failure::ClassCast: return className() + " is not a ReferenceQueue";
    case Failure::NoClassDef:
        return std::format("the classes of the loader {} have been unloaded",
                           tables.program->statics[failed.operand].name);
    case Failure::IndexOutOfBounds:
        return std::format("index {}, length {}", instruction.value, failed.operand);
    case Failure::ArrayStore: return "these are not two arrays of the same kind";
    case Failure::IllegalMonitorState: return "the thread does not hold that object's monitor";
    case Failure::IllegalThreadState: return tables.threadName(failed.operand) + " has not ended";
    case Failure::OutOfMemory: {
        std::string text = "no room for " + formatBytes(failed.operand * objectAlignment) +
                           (tables.collector.traits().traces ? " after a full collection" : "");
        if (const std::optional<event::HeapFragmented>& heap = tally.heap.fragmented;
            heap && tally.heap.failsToFragmentation(failed)) {
            text += std::format("; {} are free, but the largest chunk is {}",
                                formatBytes(heap->free * objectAlignment),
                                formatBytes(heap->largest * objectAlignment));
        }
        return text;
    }
    default: return statementAt(failed.site, tables);
    }
}

std::string describeDamage(const event::HeapDamaged& damaged) {
    static constexpr std::array what{"an invalid header", "a reference to no object",
                                     "an old-to-young reference on a clean card",
                                     "that the collection changed the reachable objects"};
    return std::format("the verifier found {} (address {})", what[static_cast<std::size_t>(damaged.damage)],
                       addressOf(damaged.near));
}

std::string describeChain(const ThreadsState& state, const Event& trouble, const event::StaleUse& use) {
    const RunTables& tables = *state.tables;
    const std::string object =
        state.lost.name != noName ? tables.program->texts[state.lost.name] : "an object";
    std::string text = std::format("a stale reference to {} was used:", object);
    if (const event::ReferenceHidden& hidden = state.hidden; hidden.site.known()) {
        text += std::format("\n  tick {}: {}{} put it where the collector did not look: {}",
                            trouble.time - hidden.ticksAgo, tables.threadName(hidden.by),
                            describePlace(hidden.site, tables), statementAt(hidden.site, tables));
    }
    if (const event::ObjectLost& lost = state.lost; lost.collection > 0) {
        text += std::format("\n  tick {}: collection {}, in its {} phase, {}", trouble.time - lost.ticksAgo,
                            lost.collection, nameOf(phaseNames, lost.phase),
                            use.now == Ref::Null
                                ? "freed " + object
                                : std::format("moved {} away from address {}", object, addressOf(use.was)));
    } else {
        text += std::format("\n  the collector had rewritten the reference, but not yet moved {}", object);
    }
    return text + std::format("\n  tick {}: {}{} used it: {}", trouble.time,
                              tables.threadName(trouble.thread), describePlace(use.site, tables),
                              statementAt(use.site, tables));
}

} // namespace

std::string describePlace(Site site, const RunTables& tables) {
    return site.known() ? std::format(" ({}, line {})", tables.methodName(site), tables.lineOf(site)) : "";
}

std::string_view exceptionName(Failure failure) {
    static constexpr std::array names{"NullPointerException",
                                      "NoSuchFieldError",
                                      "ArrayIndexOutOfBoundsException",
                                      "StackOverflowError",
                                      "OutOfMemoryError",
                                      "ArrayStoreException",
                                      "IllegalMonitorStateException",
                                      "IllegalThreadStateException",
                                      "NoSuchMethodError",
                                      "NoClassDefFoundError",
                                      "ClassCastException"};
    return names[static_cast<std::size_t>(failure)];
}

std::string describeFailure(const Tally& tally) {
    const RunTables& tables = *tally.tables;
    if (const std::optional<Event>& trouble = tally.state.trouble) {
        if (const auto* failed = trouble->as<event::Failed>()) {
            if (failed->failure == Failure::ExitStatus) {
                return std::format("thread {} called System.exit({})", tables.threadName(trouble->thread),
                                   static_cast<std::int32_t>(failed->operand));
            }
            if (failed->failure == Failure::Uncaught) {
                return std::format("nothing caught the {} in thread {}",
                                   tables.program->classes[failed->operand].name,
                                   tables.threadName(trouble->thread));
            }
            return std::format("{} in thread {}{}: {}", exceptionName(failed->failure),
                               tables.threadName(trouble->thread), describePlace(failed->site, tables),
                               detailOf(*failed, tally));
        }
        if (const auto* stale = trouble->as<event::AddressStale>()) {
            return std::format(
                "thread {}{} used the raw address {}, but a collection has {}",
                tables.threadName(trouble->thread), describePlace(stale->site, tables), addressOf(stale->was),
                stale->now == Ref::Null ? "freed that object"
                                        : std::format("moved that object to {}", addressOf(stale->now)));
        }
        const auto* use = trouble->as<event::StaleUse>();
        return use != nullptr ? describeChain(tally.state, *trouble, *use)
                              : describeDamage(std::get<event::HeapDamaged>(trouble->what));
    }
    std::vector<std::string> stuck;
    for (ThreadId thread = 0; thread < tally.state.threads.size(); ++thread) {
        if (const ThreadView& view = tally.state.threads[thread];
            view.endedWaiting && !tables.program->threads[thread].builtIn) {
            stuck.push_back(tables.threadName(thread) + describePlace(view.site, tables));
        }
    }
    return std::format("nothing can wake the threads that are left: {}", joined(stuck, ", "));
}

} // namespace stillpoint
