#include "core/code/code_cache.hpp"

#include <deque>
#include <map>

namespace stillpoint {

CodeCache::CodeCache(const Program& program, const CompileOptions& options) : options_{options} {
    using Key = std::pair<MethodId, Tier>;
    std::map<Key, CodeId> ids;
    std::deque<Key> toCompile;
    const auto idOf = [&](Key key) {
        const auto [place, isNew] = ids.try_emplace(key, static_cast<CodeId>(ids.size()));
        if (isNew) {
            toCompile.push_back(key);
        }
        return place->second;
    };

    for (const ThreadInfo& thread : program.threads) {
        entries_.push_back(idOf({thread.method, thread.tier}));
    }
    for (; !toCompile.empty(); toCompile.pop_front()) {
        const auto [methodId, tier] = toCompile.front();
        Method method = program.methods[methodId];
        for (Instruction& instruction : method.instructions) {
            if (instruction.op == Op::Call) {
                instruction.index = idOf({instruction.index, tier});
            }
        }
        methods_.emplace_back(static_cast<CodeId>(methods_.size()), std::move(method), tier, options);
    }
    for (const CompiledMethod& method : methods_) {
        for (std::uint32_t pc = 0; pc < method.instructions().size(); ++pc) {
            if (method.tier() != Tier::Interpreter && canPreemptAt({method.id(), pc})) {
                trapSites_.push_back({method.id(), pc});
            }
        }
    }
}

std::int64_t CodeCache::mapBytes() const {
    std::int64_t bytes = 0;
    for (const CompiledMethod& method : methods_) {
        bytes += method.tier() == Tier::Interpreter ? 0 : method.mapBytes();
    }
    return bytes;
}

bool CodeCache::canPreemptAt(Site site) const {
    // A call's map describes the frame once its registers are spilled, not before.
    const Op op = at(site).op;
    return methods_[site.code].stopsAnywhere() ? op != Op::Call : op == Op::Poll;
}

} // namespace stillpoint
