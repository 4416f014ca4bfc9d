#include "core/code/compiled_method.hpp"

#include "core/code/register_assignment.hpp"
#include "core/code/rewriter.hpp"
#include "core/platform/stopwatch.hpp"

namespace stillpoint {

CompiledMethod::CompiledMethod(const Identity& identity, Method source, const CompileOptions& options,
                               const std::function<Callee(std::uint32_t)>& calleeOf)
    : identity_{identity}, method_{std::move(source)}, sourceVariables_{method_.variables.size()},
      stopsAnywhere_{stillpoint::stopsAnywhere(identity.tier, options)},
      omitsDeadLocals_{options.liveness && isCompiled()}, copiesInPieces_{options.bulkChunk > 0},
      fates_(method_.instructions.size()) {
    const Stopwatch stopwatch;
    const bool deoptimizable = isCompiled() && options.debugInfo;
    const std::vector<VariableSet> sourceLive =
        deoptimizable ? computeLiveness(method_) : std::vector<VariableSet>{};
    if (identity.counts) {
        addCounters(isCompiled() ? options.c2Threshold : options.c1Threshold);
    }
    if (tier() == Tier::C2 && method_.java && options.inlines) {
        inlineCalls(method_, calleeOf);
    }
    loops_ = placePolls(method_, tier(), options);
    if (tier() == Tier::C2) {
        removeDeadCode(method_, debugReads(sourceLive), fates_);
    }

    std::vector<VariableSet> reads = debugReads(sourceLive);
    addLocalSets(reads);
    held_ = computeLiveness(method_, reads);
    const VariableSet alwaysHeld = referenceLocals();
    for (VariableSet& held : held_) {
        held |= alwaysHeld;
    }
    homes_ = assignRegisters(method_, tier(), held_);
    for (VariableId variable = 0; variable < homes_.size(); ++variable) {
        if (homes_[variable].inRegister) {
            inRegisters_.push_back(variable);
        }
    }
    writeMaps();
    if (deoptimizable) {
        writeDebugInfo(sourceLive);
    }
    compileTime_ = stopwatch.elapsed();
}

void CompiledMethod::addCounters(std::int64_t threshold) {
    const bool javaCode = method_.instructions.back().inJava();
    Rewriter out{method_};
    out.run([&](std::uint32_t pc, const Instruction& instruction) {
        if (instruction.branches() && instruction.index <= pc && instruction.inJava()) {
            out.add({.op = Op::Count, .index = 1, .value = threshold});
        }
        out.keep(instruction);
    });
    // In front of everything, so that a loop at the very start does not come back to it.
    if (javaCode) {
        for (Instruction& instruction : method_.instructions) {
            instruction.index += instruction.branches() ? 1 : 0;
            instruction.handler += instruction.handler != noHandler ? 1 : 0;
        }
        method_.instructions.insert(
            method_.instructions.begin(),
            {.op = Op::Count, .value = threshold, .line = method_.firstLine, .cost = 0});
    }
}

bool CompiledMethod::mayStopWithin(const Instruction& instruction) const {
    return instruction.op == Op::Call || instruction.op == Op::New || instruction.callsVm() ||
           !instruction.inJava() || (instruction.op == Op::ArrayCopy && copiesInPieces_);
}

bool CompiledMethod::mayStopBefore(const Instruction& instruction) const {
    return instruction.op == Op::Poll || stopsAnywhere_;
}

// Unless maps follow liveness they follow types: a local is a root from entry, when it is null, to return.
VariableSet CompiledMethod::referenceLocals() const {
    VariableSet locals{method_.variables.size()};
    for (VariableId id = 0; id < locals.size() && !omitsDeadLocals_ && !method_.java; ++id) {
        locals[id] = method_.variables[id].type == Type::Reference && !method_.variables[id].temporary;
    }
    return locals;
}

// A class file's local is a root from when it is given a reference, until its slot is given something else.
void CompiledMethod::addLocalSets(std::vector<VariableSet>& reads) const {
    if (!method_.java || omitsDeadLocals_) {
        return;
    }
    reads.resize(method_.instructions.size(), VariableSet{method_.variables.size()});
    for (std::size_t pc = 0; pc < reads.size(); ++pc) {
        for (const VariableId local : method_.localSets[method_.instructions[pc].locals]) {
            reads[pc].set(local);
        }
    }
}

std::vector<VariableSet> CompiledMethod::debugReads(const std::vector<VariableSet>& sourceLive) const {
    std::vector<VariableSet> reads;
    for (std::size_t pc = 0; pc < method_.instructions.size() && !sourceLive.empty(); ++pc) {
        const Instruction& instruction = method_.instructions[pc];
        VariableSet read{sourceVariables_};
        // We keep no debug information for inlined code: no Java program can have itself deoptimized.
        if (instruction.scope == 0 && mayStopWithin(instruction) && instruction.fallsThrough()) {
            read = sourceLive[instruction.bci + 1];
            if (instruction.result != noVariable) {
                read.reset(instruction.result);
            }
        }
        if (instruction.scope == 0 && mayStopBefore(instruction)) {
            read |= sourceLive[instruction.bci];
        }
        read.resize(method_.variables.size());
        reads.push_back(std::move(read));
    }
    return reads;
}

void CompiledMethod::writeMaps() {

    mapIndex_.resize(held_.size());
    for (std::uint32_t pc = 0; pc < held_.size(); ++pc) {
        const Instruction& instruction = method_.instructions[pc];
        if (isCompiled() && !mayStopBefore(instruction) && !mayStopWithin(instruction)) {
            continue;
        }
        // A run of equal maps is stored once.
        if (OopMap map = workOutMap(pc, instruction.op == Op::Call);
            maps_.empty() || map.entries != maps_.back().entries) {
            maps_.push_back(std::move(map));
        }
        mapIndex_[pc] = maps_.size() - 1;
    }
}

OopMap CompiledMethod::workOutMap(std::uint32_t pc, bool spilled) const {
    OopMap map;
    for (auto next = held_[pc].find_first(); next != VariableSet::npos; next = held_[pc].find_next(next)) {
        const auto variable = static_cast<VariableId>(next);
        if (method_.variables[variable].type == Type::Reference && (!spilled || holdsAcross(pc, variable))) {
            map.entries.push_back({variable, spilled ? Location::slotOf(variable) : homes_[variable]});
        }
    }
    return map;
}

void CompiledMethod::writeDebugInfo(const std::vector<VariableSet>& sourceLive) {
    VariableSet alwaysHeld = referenceLocals();
    alwaysHeld.resize(sourceVariables_);
    for (std::uint32_t pc = 0; pc < held_.size(); ++pc) {
        // As in HotSpot, a call's belongs to the place that it returns to.
        const Instruction& instruction = method_.instructions[pc];
        const Instruction* previous = pc > 0 ? &method_.instructions[pc - 1] : nullptr;
        const bool returnedTo = previous != nullptr && mayStopWithin(*previous) && previous->fallsThrough() &&
                                previous->scope == 0;
        const bool stopsHere = mayStopBefore(instruction) && instruction.scope == 0;
        if (instruction.inJava() && (stopsHere || returnedTo)) {
            const std::uint32_t bci = stopsHere ? instruction.bci : previous->bci + 1;
            debugInfo_[pc] = describe(bci, sourceLive[bci] | alwaysHeld);
        }
    }
}

DebugInfo CompiledMethod::describe(std::uint32_t bci, const VariableSet& variables) const {
    DebugInfo info{.bci = bci};
    for (auto variable = variables.find_first(); variable < sourceVariables_;
         variable = variables.find_next(variable)) {
        info.values.push_back({static_cast<VariableId>(variable), homes_[variable]});
    }
    return info;
}

DebugInfo CompiledMethod::stateAt(std::uint32_t pc) const {
    return describe(method_.instructions[pc].bci, held_[pc]);
}

std::uint32_t CompiledMethod::pcOf(std::uint32_t bci) const {
    return static_cast<std::uint32_t>(
        std::ranges::find_if(method_.instructions, [bci](const Instruction& one) { return one.bci >= bci; }) -
        method_.instructions.begin());
}

bool CompiledMethod::returnLacksPoll() const {
    const std::vector<Instruction>& code = method_.instructions;
    return !stopsAnywhere_ && code.back().inJava() && code.back().op == Op::Return &&
           (code.size() < 2 || code[code.size() - 2].op != Op::Poll);
}

bool CompiledMethod::holdsAcross(std::uint32_t pc, VariableId variable) const {
    const Instruction& call = method_.instructions[pc];
    if (!method_.java || !holds(pc, variable)) {
        return holds(pc, variable);
    }
    return (call.fallsThrough() && variable != call.result && holds(pc + 1, variable)) ||
           (call.handler != noHandler && variable != method_.caught && holds(call.handler, variable));
}

const LoopVerdict* CompiledMethod::loopAt(std::uint32_t line) const {
    const auto loop = std::ranges::find_if(loops_, [line](const LoopVerdict& one) {
        const bool brief = one.lacksPoll() && one.iterations > 0 && one.iterations < 4;
        return one.line <= line && line <= one.lastLine && !brief;
    });
    return loop != loops_.end() ? &*loop : nullptr;
}

Location CompiledMethod::locationAt(std::uint32_t pc, VariableId variable) const {
    return method_.instructions[pc].op == Op::Call ? Location::slotOf(variable) : homes_[variable];
}

const OopMap* CompiledMethod::mapAt(std::uint32_t pc) const {
    const std::optional<std::uint32_t> index = mapIndex_[pc];
    return index ? &maps_[*index] : nullptr;
}

const DebugInfo* CompiledMethod::debugInfoAt(std::uint32_t pc) const {
    const auto found = debugInfo_.find(pc);
    return found != debugInfo_.end() ? &found->second : nullptr;
}

template <class Add> TableSize CompiledMethod::sizeOfTable(Add add) const {
    TableSizer sizer;
    std::int64_t offset = 0;
    for (std::uint32_t pc = 0; pc < held_.size() && isCompiled(); ++pc) {
        const Instruction& instruction = method_.instructions[pc];
        const std::int64_t length = instruction.inJava() ? instruction.weight() : 1;
        const std::int64_t own = stopsAnywhere_ ? length : 1;
        add(sizer, pc, offset, instruction.op == Op::Poll ? instruction.value : own);
        offset += length;
    }
    return sizer.size();
}

TableSize CompiledMethod::mapSize() const {
    return sizeOfTable([this](TableSizer& sizer, std::uint32_t pc, std::int64_t offset, std::int64_t copies) {
        if (const OopMap* map = mapAt(pc)) {
            sizer.add(offset, std::nullopt, map->entries, copies);
        }
    });
}

TableSize CompiledMethod::debugInfoSize() const {
    return sizeOfTable([this](TableSizer& sizer, std::uint32_t pc, std::int64_t offset, std::int64_t copies) {
        if (const DebugInfo* info = debugInfoAt(pc)) {
            sizer.add(offset, info->bci, info->values, copies);
        }
    });
}

} // namespace stillpoint
