#include "sim/scenario/method_builder.hpp"

namespace stillpoint {
namespace {

constexpr std::size_t mostLines = 20'000;
constexpr std::size_t mostLocals = 500;

} // namespace

std::uint32_t MethodBuilder::beginLine(std::string text, const Token& where) {
    if (method_.listing.size() >= mostLines) {
        where.reject(fmt::format("a script may have {} lines at most; use repeat or call", mostLines));
    }
    method_.listing.push_back({std::move(text), depth_});
    line_ = static_cast<std::uint32_t>(method_.listing.size());
    return line_;
}

void MethodBuilder::emit(Instruction instruction) {
    instruction.line = line_;
    method_.instructions.push_back(instruction);
}

VariableId MethodBuilder::read(const Token& name, const Symbols& symbols) const {
    if (!assigned_.contains(name.text)) {
        std::vector<std::string> known = symbols.statics.names();
        known.insert(known.end(), assigned_.begin(), assigned_.end());
        name.reject(fmt::format("\"{}\" is not a static, and is read before it is set{}", name.text,
                                known.empty()
                                    ? fmt::format("; assign to it first, as in \"{} = null\"", name.text)
                                    : suggest(name.text, known)));
    }
    return locals_.at(name.text);
}

VariableId MethodBuilder::write(const Token& name) {
    const auto [place, isNew] =
        locals_.try_emplace(name.text, static_cast<VariableId>(method_.variables.size()));
    if (isNew) {
        if (locals_.size() > mostLocals) {
            name.reject(fmt::format("a script may have {} locals at most", mostLocals));
        }
        method_.variables.push_back({.name = name.text});
    }
    assigned_.insert(name.text);
    return place->second;
}

VariableId MethodBuilder::hidden(const Variable& variable, std::uint32_t number) {
    const auto [place, isNew] = hidden_.try_emplace({variable.name, variable.type, number},
                                                    static_cast<VariableId>(method_.variables.size()));
    if (isNew) {
        method_.variables.push_back(variable);
    }
    return place->second;
}

} // namespace stillpoint
