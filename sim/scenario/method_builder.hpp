#pragma once

#include "sim/scenario/symbols.hpp"

#include <set>

namespace stillpoint {

/// One method as it is being lowered: its listing, its variables and its instructions.
class MethodBuilder {
public:
    explicit MethodBuilder(std::string name) : method_{.name = std::move(name)} {}

    /// Adds a line to the listing. What is emitted next belongs to it.
    std::uint32_t beginLine(std::string text, const Token& where);
    void returnToLine(std::uint32_t line) { line_ = line; }
    void indent() { ++depth_; }
    void outdent() { --depth_; }
    [[nodiscard]] std::uint32_t depth() const { return depth_; }

    void emit(Instruction instruction);
    [[nodiscard]] std::uint32_t here() const {
        return static_cast<std::uint32_t>(method_.instructions.size());
    }
    [[nodiscard]] Instruction& at(std::uint32_t pc) { return method_.instructions[pc]; }

    /// A local to read. Rejects one that has not been set by this point.
    [[nodiscard]] VariableId read(const Token& name, const Symbols& symbols) const;
    /// A local to write.
    VariableId write(const Token& name);
    /// A variable that the script does not name, shared by all that ask for the same one.
    VariableId hidden(const Variable& variable, std::uint32_t number);

    /// The locals that are sure to have been set, for a block that may not run to put back.
    std::set<std::string>& assigned() { return assigned_; }

    Method finish() && { return std::move(method_); }

private:
    Method method_;
    std::uint32_t line_ = 0;
    std::uint32_t depth_ = 0;
    std::map<std::string, VariableId> locals_;
    std::map<std::tuple<std::string, Type, std::uint32_t>, VariableId> hidden_;
    std::set<std::string> assigned_;
};

} // namespace stillpoint
