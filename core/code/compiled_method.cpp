#include "core/code/compiled_method.hpp"

#include "core/code/register_assignment.hpp"

#include <map>

namespace stillpoint {

CompiledMethod::CompiledMethod(CodeId codeId, Method source, Tier tier, const CompileOptions& options)
    : id_{codeId}, method_{std::move(source)}, tier_{tier},
      stopsAnywhere_{stillpoint::stopsAnywhere(tier, options)},
      omitsDeadLocals_{options.liveness && tier != Tier::Interpreter},
      loops_{placePolls(method_, tier, options)}, homes_{assignRegisters(method_, tier)} {
    for (VariableId variable = 0; variable < homes_.size(); ++variable) {
        if (homes_[variable].inRegister) {
            inRegisters_.push_back(variable);
        }
    }
    findHeldVariables();
    writeMaps();
}

void CompiledMethod::findHeldVariables() {
    held_ = computeLiveness(method_);
    if (omitsDeadLocals_) {
        return;
    }
    // The map follows types: a local is a root from entry, when it is null, to return.
    VariableSet locals{method_.variables.size()};
    for (VariableId id = 0; id < locals.size(); ++id) {
        locals[id] = method_.variables[id].type == Type::Reference && !method_.variables[id].temporary;
    }
    for (VariableSet& held : held_) {
        held |= locals;
    }
}

void CompiledMethod::writeMaps() {
    std::map<std::pair<VariableSet, bool>, std::uint32_t> written; // equal maps are stored once
    mapIndex_.resize(held_.size());
    for (std::uint32_t pc = 0; pc < held_.size(); ++pc) {
        const Instruction& instruction = method_.instructions[pc];
        const bool mayStop = instruction.op == Op::Poll || instruction.op == Op::Call ||
                             instruction.op == Op::New || instruction.callsVm();
        if (!mayStop && !stopsAnywhere_ && tier_ != Tier::Interpreter) {
            continue;
        }
        const auto [place, isNew] = written.try_emplace({held_[pc], instruction.op == Op::Call},
                                                        static_cast<std::uint32_t>(maps_.size()));
        mapIndex_[pc] = place->second;
        if (isNew) {
            OopMap& map = maps_.emplace_back();
            for (VariableId variable = 0; variable < homes_.size(); ++variable) {
                if (holds(pc, variable) && method_.variables[variable].type == Type::Reference) {
                    map.entries.push_back({variable, locationAt(pc, variable)});
                }
            }
        }
    }
}

Location CompiledMethod::locationAt(std::uint32_t pc, VariableId variable) const {
    return method_.instructions[pc].op == Op::Call ? Location::slotOf(variable) : homes_[variable];
}

const OopMap* CompiledMethod::mapAt(std::uint32_t pc) const {
    const std::optional<std::uint32_t> index = mapIndex_[pc];
    return index ? &maps_[*index] : nullptr;
}

std::int64_t CompiledMethod::mapBytes() const {
    std::int64_t bytes = 0;
    for (std::uint32_t pc = 0; pc < mapIndex_.size(); ++pc) {
        if (const OopMap* map = mapAt(pc)) {
            const Instruction& instruction = method_.instructions[pc];
            bytes += map->bytes() * (instruction.op == Op::Work ? instruction.value : 1);
        }
    }
    return bytes;
}

} // namespace stillpoint
