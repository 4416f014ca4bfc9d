#pragma once

#include "core/code/compiled_method.hpp"

namespace stillpoint {

/// Every method that a thread can reach, compiled for that thread's tier. In these, a Call's
/// `index` is a CodeId. It never changes once built, so the window can read it during a run.
class CodeCache {
public:
    CodeCache(const Program& program, const CompileOptions& options);

    [[nodiscard]] const CompileOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<CompiledMethod>& methods() const { return methods_; }
    [[nodiscard]] const CompiledMethod& operator[](CodeId code) const { return methods_[code]; }
    [[nodiscard]] const CompiledMethod& entryOf(ThreadId thread) const { return methods_[entries_[thread]]; }
    [[nodiscard]] const Instruction& at(Site site) const {
        return methods_[site.code].instructions()[site.pc];
    }

    /// The size of compiled code's maps. HotSpot's interpreter works its own out on demand.
    [[nodiscard]] std::int64_t mapBytes() const;

    /// Whether an interrupted thread can be kept just before this instruction, and so whether a
    /// trap can be planted on it.
    [[nodiscard]] bool canPreemptAt(Site site) const;
    /// All such places in compiled code.
    [[nodiscard]] const std::vector<Site>& trapSites() const { return trapSites_; }

private:
    CompileOptions options_;
    std::vector<CompiledMethod> methods_;
    std::vector<CodeId> entries_;
    std::vector<Site> trapSites_;
};

} // namespace stillpoint
