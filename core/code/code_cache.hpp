#pragma once

#include "core/code/compiled_method.hpp"
#include <map>

namespace stillpoint {

/// One method, as the threads of one tier run it.
struct Family {
    MethodId method = 0;
    Tier threadTier = Tier::C2;
    bool tiered = false;
    /// By tier: all three if it is tiered. Otherwise its own, and the interpreter's if the program deoptimizes.
    std::array<CodeId, codeTiers.size()> versions{noCode, noCode, noCode};
    CodeId first = noCode; ///< what a call enters, until the method is hot
    std::size_t mostVariables = 0;

    [[nodiscard]] CodeId version(Tier tier) const { return versions[static_cast<std::size_t>(tier)]; }
};

inline constexpr FamilyId noFamily = std::numeric_limits<FamilyId>::max();

/// Where one selector leads the threads of one tier.
struct Dispatch {
    std::uint32_t selector = 0;
    std::vector<FamilyId> byClass;
    std::size_t mostVariables = 0;
};

/// Every method that a thread can reach, in every tier that it can run in. In these, a direct Call's
/// `index` is a FamilyId, and a virtual one's a Dispatch. It never changes once built, so the window can read it during a run.
class CodeCache {
public:
    CodeCache() = default; ///< to be filled in from a recording
    /// Each of the `revisions` is how the code is to be compiled from some later moment on.
    CodeCache(const Program& program, CompileOptions options,
              const std::vector<CompileOptions>& revisions = {});

    [[nodiscard]] const CompileOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<CompiledMethod>& methods() const { return methods_; }
    [[nodiscard]] const std::vector<Family>& families() const { return families_; }
    [[nodiscard]] const CompiledMethod& operator[](CodeId code) const { return methods_[code]; }
    [[nodiscard]] const CompiledMethod& entryOf(ThreadId thread) const {
        return methods_[families_[entries_[thread]].first];
    }
    /// The same method in the same tier, once so many revisions have been made.
    [[nodiscard]] const CompiledMethod& revised(const CompiledMethod& code, std::size_t revision) const {
        const CodeId original = families_[code.family()].version(code.tier());
        return methods_[revision == 0 ? original : revisions_[revision - 1][original]];
    }
    [[nodiscard]] const Dispatch& dispatchOf(const Instruction& call) const {
        return dispatches_[call.index];
    }
    /// That method, for the threads that run that code.
    [[nodiscard]] FamilyId calleeOf(const CompiledMethod& caller, MethodId method) const {
        return ids_.at({method, families_[caller.family()].threadTier});
    }
    [[nodiscard]] const Instruction& at(Site site) const {
        return methods_[site.code].instructions()[site.pc];
    }

    [[nodiscard]] TableSize mapSize() const;
    [[nodiscard]] TableSize debugInfoSize() const;

    /// Whether an interrupted thread can be kept just before this instruction, and so whether a
    /// trap can be planted on it.
    [[nodiscard]] bool canPreemptAt(Site site) const;
    /// All such places in compiled code.
    [[nodiscard]] const std::vector<Site>& trapSites() const { return trapSites_; }

private:
    friend struct StoredParts;

    FamilyId familyOf(MethodId method, Tier threadTier);
    std::uint32_t dispatchFor(std::uint32_t selector, Tier threadTier, const Program& program);
    /// By family, with their calls bound.
    std::vector<Method> gatherSources(const Program& program);
    /// On every core, if there is enough of it.
    void compile(const std::vector<Method>& sources, bool deoptimizes);
    [[nodiscard]] CompiledMethod compileOne(CodeId id, FamilyId family, Tier tier,
                                            const std::vector<Method>& sources,
                                            const CompileOptions& options) const;
    void revise(const std::vector<Method>& sources, std::size_t originals, const CompileOptions& options);

    CompileOptions options_;
    std::vector<CompiledMethod> methods_;
    std::vector<Family> families_;
    std::map<std::pair<MethodId, Tier>, FamilyId> ids_;
    std::vector<Dispatch> dispatches_;
    std::map<std::pair<std::uint32_t, Tier>, std::uint32_t> dispatchIds_;
    std::vector<FamilyId> entries_;
    std::vector<std::vector<CodeId>> revisions_; ///< what stands for each original
    std::vector<Site> trapSites_;
};

} // namespace stillpoint
