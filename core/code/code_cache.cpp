#include "core/code/code_cache.hpp"

#include "core/platform/parallel.hpp"

#include <functional>
#include <numeric>

namespace stillpoint {

CodeCache::CodeCache(const Program& program, CompileOptions options,
                     const std::vector<CompileOptions>& revisions)
    : options_{std::move(options)} {
    const std::vector<Method> sources = gatherSources(program);
    const bool deoptimizes = program.anyInstruction(
        [](const Instruction& instruction) { return instruction.requests(Operation::Deoptimize); });
    compile(sources, deoptimizes);
    for (const std::size_t originals = methods_.size(); const CompileOptions& revision : revisions) {
        revise(sources, originals, revision);
    }
    for (const CompiledMethod& method : methods_) {
        std::size_t& most = families_[method.family()].mostVariables;
        most = std::max(most, method.method().variables.size());
    }
    for (Dispatch& dispatch : dispatches_) {
        for (const FamilyId id : dispatch.byClass) {
            dispatch.mostVariables =
                std::max(dispatch.mostVariables, id != noFamily ? families_[id].mostVariables : 0);
        }
    }
    for (const CompiledMethod& method : methods_) {
        for (std::uint32_t pc = 0; pc < method.instructions().size(); ++pc) {
            if (method.isCompiled() && canPreemptAt({method.id(), pc})) {
                trapSites_.push_back({method.id(), pc});
            }
        }
    }
}

FamilyId CodeCache::familyOf(MethodId method, Tier threadTier) {
    const auto [place, isNew] =
        ids_.try_emplace({method, threadTier}, static_cast<FamilyId>(families_.size()));
    if (isNew) {
        families_.push_back(
            {.method = method, .threadTier = threadTier, .tiered = threadTier == Tier::Tiered});
    }
    return place->second;
}

std::uint32_t CodeCache::dispatchFor(std::uint32_t selector, Tier threadTier, const Program& program) {
    const auto [place, isNew] =
        dispatchIds_.try_emplace({selector, threadTier}, static_cast<std::uint32_t>(dispatches_.size()));
    if (isNew) {
        Dispatch& dispatch = dispatches_.emplace_back(Dispatch{.selector = selector});
        for (const MethodId method : program.selectors[selector].methodInClass) {
            dispatch.byClass.push_back(method != Selector::noMethod ? familyOf(method, threadTier)
                                                                    : noFamily);
        }
    }
    return place->second;
}

std::vector<Method> CodeCache::gatherSources(const Program& program) {
    for (const ThreadInfo& thread : program.threads) {
        entries_.push_back(familyOf(thread.method, thread.tier));
        if (program.java && !thread.internal) {
            familyOf(program.java->stackOverflow, thread.tier);
            familyOf(program.java->entry, thread.tier);
        }
    }
    std::vector<Method> sources;
    while (sources.size() < families_.size()) {
        const Family family = families_[sources.size()];
        Method& source = sources.emplace_back(program.methods[family.method]);
        for (std::uint32_t bci = 0; Instruction& instruction : source.instructions) {
            instruction.bci = bci++;
            if (instruction.op == Op::Call) {
                instruction.index = instruction.callsVirtually()
                                        ? dispatchFor(instruction.index, family.threadTier, program)
                                        : familyOf(instruction.index, family.threadTier);
            }
        }
    }
    return sources;
}

void CodeCache::compile(const std::vector<Method>& sources, bool deoptimizes) {
    std::vector<std::pair<FamilyId, Tier>> wanted;
    for (FamilyId id = 0; Family& family : families_) {
        for (const Tier tier : codeTiers) {
            if (family.tiered || tier == family.threadTier || (deoptimizes && tier == Tier::Interpreter)) {
                family.versions[static_cast<std::size_t>(tier)] = static_cast<CodeId>(wanted.size());
                wanted.emplace_back(id, tier);
            }
        }
        family.first = family.version(family.tiered ? Tier::Interpreter : family.threadTier);
        ++id;
    }
    methods_.resize(wanted.size());
    inParallel(wanted.size(), 100, [&](std::size_t id) {
        methods_[id] =
            compileOne(static_cast<CodeId>(id), wanted[id].first, wanted[id].second, sources, options_);
    });
}

CompiledMethod CodeCache::compileOne(CodeId id, FamilyId family, Tier tier,
                                     const std::vector<Method>& sources,
                                     const CompileOptions& options) const {
    const bool counts = families_[family].tiered && tier < (options.reachesC2 ? Tier::C2 : Tier::C1);
    return {{id, family, tier, counts}, sources[family], options, [&](FamilyId callee) {
                return Callee{families_[callee].method, sources[callee]};
            }};
}

void CodeCache::revise(const std::vector<Method>& sources, std::size_t originals,
                       const CompileOptions& options) {
    const auto essence = [](const Instruction& one) { return std::pair{one.op, one.value}; };
    std::vector<CodeId> ids;
    for (CodeId original = 0; original < originals; ++original) {
        const FamilyId family = methods_[original].family();
        const CompiledMethod& fresh = methods_.emplace_back(compileOne(
            static_cast<CodeId>(methods_.size()), family, methods_[original].tier(), sources, options));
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
