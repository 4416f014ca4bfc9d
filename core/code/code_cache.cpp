#include "core/code/code_cache.hpp"

#include <functional>
#include <numeric>
#include <ranges>

namespace stillpoint {

namespace {

/// Every method that the method's virtual calls could lead to.
std::vector<MethodId> virtualCallees(const Method& method, const Program& program) {
    std::vector<MethodId> callees;
    for (const Instruction& call : method.instructions | std::views::filter(&Instruction::callsVirtually)) {
        for (const ClassInfo& info : program.classes) {
            if (const MethodSlot* slot = info.findMethod(program.texts[call.index])) {
                callees.push_back(slot->method);
            }
        }
    }
    return callees;
}

} // namespace

CodeCache::CodeCache(const Program& program, CompileOptions options,
                     const std::vector<CompileOptions>& revisions)
    : options_{std::move(options)} {
    using Key = std::pair<MethodId, Tier>;

    std::vector<Key> keys;
    const auto idOf = [&](Key key) {
        const auto [place, isNew] = ids_.try_emplace(key, static_cast<FamilyId>(keys.size()));
        if (isNew) {
            keys.push_back(key);
        }
        return place->second;
    };
    for (const ThreadInfo& thread : program.threads) {
        entries_.push_back(idOf({thread.method, thread.tier}));
    }
    const bool deoptimizes = program.anyInstruction(
        [](const Instruction& instruction) { return instruction.requests(Operation::Deoptimize); });
    std::vector<Method> sources;
    for (FamilyId id = 0; id < keys.size(); ++id) {
        const auto [methodId, tier] = keys[id];
        Method& source = sources.emplace_back(program.methods[methodId]);
        for (std::uint32_t bci = 0; Instruction& instruction : source.instructions) {
            instruction.bci = bci++;
            if (instruction.op == Op::Call && !instruction.callsVirtually()) {
                instruction.index = idOf({instruction.index, tier});
            }
        }
        for (const MethodId callee : virtualCallees(source, program)) {
            idOf({callee, tier});
        }
        families_.push_back({.method = methodId, .threadTier = tier, .tiered = tier == Tier::Tiered});
        compile(id, source, tier, deoptimizes);
    }
    for (const std::size_t originals = methods_.size(); const CompileOptions& revision : revisions) {
        revise(sources, originals, revision);
    }
    for (const CompiledMethod& method : methods_) {
        for (std::uint32_t pc = 0; pc < method.instructions().size(); ++pc) {
            if (method.isCompiled() && canPreemptAt({method.id(), pc})) {
                trapSites_.push_back({method.id(), pc});
            }
        }
    }
}

void CodeCache::compile(FamilyId id, const Method& source, Tier threadTier, bool deoptimizes) {
    Family& family = families_[id];
    for (const Tier tier : codeTiers) {
        if (family.tiered || tier == threadTier || (deoptimizes && tier == Tier::Interpreter)) {
            family.versions[static_cast<std::size_t>(tier)] = add(id, tier, source, options_).id();
        }
    }
    family.first = family.version(family.tiered ? Tier::Interpreter : threadTier);
}

const CompiledMethod& CodeCache::add(FamilyId id, Tier tier, const Method& source,
                                     const CompileOptions& options) {
    Family& family = families_[id];
    methods_.emplace_back(CompiledMethod::Identity{static_cast<CodeId>(methods_.size()), id, tier,
                                                   family.tiered && tier != Tier::C2},
                          source, options);
    family.mostVariables = std::max(family.mostVariables, methods_.back().method().variables.size());
    return methods_.back();
}

void CodeCache::revise(const std::vector<Method>& sources, std::size_t originals,
                       const CompileOptions& options) {
    const auto essence = [](const Instruction& one) { return std::pair{one.op, one.value}; };
    std::vector<CodeId> ids;
    for (CodeId original = 0; original < originals; ++original) {
        const FamilyId family = methods_[original].family();
        const CompiledMethod& fresh = add(family, methods_[original].tier(), sources[family], options);
        const CompiledMethod& before = revised(fresh, revisions_.size());
        const bool same =
            fresh.stopsAnywhere() == before.stopsAnywhere() &&
            std::ranges::equal(fresh.instructions(), before.instructions(), {}, essence, essence);
        ids.push_back(same ? before.id() : fresh.id());
        if (same) {
            methods_.pop_back();
        }
    }
    revisions_.push_back(std::move(ids));
}

TableSize CodeCache::mapSize() const {
    return std::transform_reduce(methods_.begin(), methods_.end(), TableSize{}, std::plus{},
                                 std::mem_fn(&CompiledMethod::mapSize));
}

TableSize CodeCache::debugInfoSize() const {
    return std::transform_reduce(methods_.begin(), methods_.end(), TableSize{}, std::plus{},
                                 std::mem_fn(&CompiledMethod::debugInfoSize));
}

bool CodeCache::canPreemptAt(Site site) const {
    const Instruction& instruction = at(site);
    // A call's map describes the frame once its registers are spilled, not before.
    return methods_[site.code].stopsAnywhere() ? instruction.op != Op::Call && instruction.inJava()
                                               : instruction.op == Op::Poll;
}

} // namespace stillpoint
