// Each struct is stored as its members, in order, and each enum as its number. So a change to any of them is a
// change of format: raise `recordingVersion`, and go on reading the old one. Nothing here compiles until a new
// member has been named, and the recordings in tests/recordings must always open.

#include "sim/exchange/recording/stored_tables.hpp"

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>

#include <spanstream>
#include <sstream>

namespace stillpoint {

// An enumerator may be added at the end only.
static_assert(std::to_underlying(Op::Throw) == 67 && std::to_underlying(Type::Short) == 9 &&
              std::to_underlying(Condition::CannotHold) == 8 &&
              std::to_underlying(Reason::HeldOnReturn) == 28 && std::to_underlying(Operation::Exit) == 11 &&
              std::to_underlying(Phase::Compact) == 9 && std::to_underlying(RootKind::WeakHandle) == 17 &&
              std::to_underlying(Failure::ExitStatus) == 12 && std::to_underlying(Counter::Leaked) == 15 &&
              event::Any{event::SkipEnded{}}.index() == 88);

// NOLINTBEGIN(bugprone-macro-parentheses): a type and a list of names
#define STORE_MEMBERS(...)                                                                                   \
    auto& [__VA_ARGS__] = self;                                                                              \
    archive(__VA_ARGS__)
#define STORED(Struct, ...)                                                                                  \
    template <class Archive> void serialize(Archive& archive, Struct& self) {                                \
        STORE_MEMBERS(__VA_ARGS__);                                                                          \
    }
// NOLINTEND(bugprone-macro-parentheses)

// The program.
STORED(Site, code, pc)
STORED(RootSlot, kind, thread, depth, index)
STORED(Variable, name, type, temporary)
STORED(Instruction, op, result, a, b, c, index, value, type, condition, arguments, name, line, cost, bci,
       state, reason, throws, isVolatile, handler, bytecode, locals, scope)
STORED(SourceLine, text, indent)
STORED(Scope, method, line, caller)
STORED(Bytecode, offset, line, text)
STORED(JavaMethod, origin, file, hasLines, makesThrowable, about, bytecodes)
STORED(Method, name, variables, instructions, listing, loader, firstLine, parameters, java, caught, localSets,
       inlinable, scopes)
STORED(ReferenceRun, offset, count)
STORED(Field, name, offset, owner)
STORED(MethodSlot, name, method)
STORED(ClassInfo, name, shape, role, finalizable, internal, resized, loader, baseSize, elementSize, fields,
       referenceMap, methods)
STORED(Selector, name, methodInClass)
STORED(ThreadInfo, name, method, tier, daemon, internal, dormant, builtIn, object, spare)
STORED(FieldName, name, offsetInClass)
STORED(SignalInfo, source, index)
STORED(InitialObject, space, holeBefore, classId, length, age, name, references)
STORED(StaticField, name, initial, kind, loader, method, internal)
STORED(JavaClass, name, simpleName, superclass, element, flags, mirror, state)
STORED(JavaTables, classes, subtypes, texts, literals, numbers, commandLine, stackOverflow, runThread, entry)
STORED(Program, classes, fields, statics, objects, methods, threads, signals, texts, selectors, java)

// Its compiled code.
STORED(LineName, method, line)
STORED(CompileOptions, sites, countedLoopPolls, stripLength, countsLongLoops, interpreterStopsAnywhere,
       liveness, pollsExceptionEdges, pollEvery, addedPolls, removedPolls, debugInfo, c1Threshold,
       c2Threshold, reachesC2, inlines, bulkChunk)
STORED(LoopVerdict, line, lastLine, poll, iterations, strip)
STORED(Location, inRegister, index)
STORED(Placed, variable, location)
STORED(OopMap, entries)
STORED(DebugInfo, bci, values)
STORED(CompiledMethod::Identity, id, family, tier, counts)
STORED(Family, method, threadTier, tiered, versions, first, mostVariables)
STORED(Dispatch, selector, byClass, mostVariables)
STORED(CodeRange, start, site, kind)
STORED(MachineListing, bytes, ranges, generationTime)

// The heap.
STORED(Extent, start, end)
STORED(FreeListOptions, fit, order, coalesces)
STORED(HeapLayout, shape, freeList, spaces, cardShift)
STORED(Disabled, stopTheWorld, writeBarrier, nativeReturnCheck, registerMaps)
STORED(CollectorOptions, kind, order, scansConservatively, fallsBackToCompaction, forwardsInHeader,
       collectsAlways, usesTlabs, maxTenuringThreshold, targetSurvivorPercent, pretenureSize,
       risksPromotionFailure, sweepsOld, boundaryFloats, snapshotBarrier, triggerPercent, softLifetimePerMb,
       weakMonitors, weakAot, clearsPhantoms, stepCost, countCost, contentionCost, disabled)
STORED(EventDetail, objects, instructions)

// The recipe.
STORED(JavaSnapshot, mainClass, files)
STORED(HandStore, holder, offset, root, value)
STORED(Intervention, how, thread, store, at)

struct StoredParts {
    template <class Archive> static void of(Archive& archive, CompiledMethod& self) {
        STORE_MEMBERS(identity, method, sourceVariables, stopsAnywhere, omitsDeadLocals, copiesInPieces,
                      fates, loops, homes, inRegisters, held, maps, mapIndex, debugInfo, compileTime);
    }
    template <class Archive> static void of(Archive& archive, CodeCache& self) {
        STORE_MEMBERS(options, methods, families, ids, dispatches, dispatchIds, entries, revisions,
                      trapSites);
    }
};

#undef STORED
#undef STORE_MEMBERS

// NOLINTBEGIN(misc-use-internal-linkage): cereal finds these by their arguments' namespaces
template <class Archive> void serialize(Archive& archive, CompiledMethod& self) {
    StoredParts::of(archive, self);
}

template <class Archive> void serialize(Archive& archive, CodeCache& self) {
    StoredParts::of(archive, self);
}

template <class Archive> void save(Archive& archive, const MarkWord& mark) {
    archive(mark.bits());
}

template <class Archive> void load(Archive& archive, MarkWord& mark) {
    std::uint64_t bits = 0;
    archive(bits);
    mark = MarkWord{bits};
}

template <class Archive> void save(Archive& archive, const Assignment& assignment) {
    archive(assignment.key.text, assignment.value.text);
}

template <class Archive> void load(Archive& archive, Assignment& assignment) {
    std::string key;
    std::string value;
    archive(key, value);
    assignment = Assignment::of(key, value);
}

} // namespace stillpoint

namespace cereal {

template <class Archive> void save(Archive& archive, const stillpoint::VariableSet& set) {
    std::vector<std::uint64_t> blocks;
    to_block_range(set, std::back_inserter(blocks));
    archive(blocks, static_cast<std::uint8_t>((blocks.size() * 64) - set.size()));
}

template <class Archive> void load(Archive& archive, stillpoint::VariableSet& set) {
    std::vector<std::uint64_t> blocks;
    std::uint8_t unused = 0;
    archive(blocks, unused);
    set.append(blocks.begin(), blocks.end());
    set.resize(set.size() - std::min<std::size_t>(unused, set.size()));
}

} // namespace cereal
// NOLINTEND(misc-use-internal-linkage)

namespace stillpoint {

namespace {

/// Both ways. The names of added threads come among the events.
void transferHead(auto& archive, auto& recipe, auto& tables) {
    auto& [program, code, layout, clock, mode, detail, profiled, collector, prototype, revisedCollector,
           machineCode, log, addedNames] = tables;
    archive(recipe.scenario.text, recipe.scenario.name, recipe.scenario.java, recipe.overrides,
            recipe.interventions);
    archive(program, code, layout, clock, mode, detail, profiled, collector, prototype, revisedCollector,
            machineCode);
}

} // namespace

std::string writeHead(const Recipe& recipe, const RunTables& tables) {
    std::ostringstream bytes;
    cereal::PortableBinaryOutputArchive archive{bytes};
    transferHead(archive, recipe, tables);
    return std::move(bytes).str();
}

std::shared_ptr<RunTables> readHead(const std::string& bytes, Recipe& recipe) try {
    auto tables =
        std::make_shared<RunTables>(RunTables{std::make_shared<Program>(), {}, HeapLayout{HeapOptions{}}});
    std::ispanstream stream{std::span{bytes}};
    cereal::PortableBinaryInputArchive archive{stream};
    transferHead(archive, recipe, *tables);
    if (!tables->program || recipe.overrides.empty()) {
        return nullptr;
    }
    tables->addedNames->resize(tables->program->threads.size());
    return tables;
} catch (const std::exception&) { // it ends too soon, or has a length that no memory could hold
    return nullptr;
}

} // namespace stillpoint
