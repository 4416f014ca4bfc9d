#pragma once

#include "sim/scenario/symbols.hpp"

#include <functional>
#include <set>

namespace stillpoint {

/// What kind of code a part of a script stands for, which decides the thread's state while it runs.
enum class Realm : std::uint8_t {
    Java,
    Vm,
    Native,      ///< whatever touches a reference is a call into the VM, as a JNI function is
    Critical,    ///< native code that may make no such call
    OffHeap,     ///< likewise, on a thread of the VM's own
    Suspendible, ///< such a thread, while it may touch the heap
};

/// One method as it is being lowered: its listing, its variables and its instructions.
class MethodBuilder {
public:
    MethodBuilder(std::string name, Realm realm) : method_{.name = std::move(name)}, realm_{realm} {}

    /// Adds a line to the listing. What is emitted next belongs to it.
    std::uint32_t beginLine(std::string text, const Token& where);
    void returnToLine(std::uint32_t line) { line_ = line; }
    void indent() { ++depth_; }
    void outdent() { --depth_; }
    [[nodiscard]] std::uint32_t depth() const { return depth_; }

    [[nodiscard]] Realm realm() const { return realm_; }
    /// Rejects a realm that the current one cannot hold.
    void within(Realm realm, const std::function<void()>& lower);

    /// Rejects an instruction that the realm does not allow.
    void emit(Instruction instruction);
    [[nodiscard]] std::uint32_t here() const {
        return static_cast<std::uint32_t>(method_.instructions.size());
    }
    [[nodiscard]] Instruction& at(std::uint32_t pc) { return method_.instructions[pc]; }
    [[nodiscard]] const Method& method() const { return method_; }

    /// The type of a local that has been set by this point, or of an enclosing loop's index.
    [[nodiscard]] std::optional<Type> typeOf(std::string_view name) const;
    /// A local to read. Rejects one that has not been set, or is of another type. Long stands for any number.
    [[nodiscard]] VariableId read(const Token& name, Type type, const Symbols& symbols) const;
    /// A local to write. It keeps the type that it is first given.
    VariableId write(const Token& name, Type type);
    /// A variable that the script does not name, shared by all that ask for the same one.
    VariableId hidden(const Variable& variable, std::uint32_t number);

    /// The locals that are sure to have been set, for a block that may not run to put back.
    std::set<std::string>& assigned() { return assigned_; }
    /// Those of the enclosing loops, outermost first.
    std::vector<VariableId>& indices() { return indices_; }
    /// The local that each handle of the enclosing blocks stands for, if it is one.
    std::vector<std::string>& handles() { return handles_; }
    /// In a critical region: what it was entered for, and the variable that has that object's address.
    std::pair<std::string, VariableId>& pinned() { return pinned_; }

    Method finish() && { return std::move(method_); }

private:
    [[nodiscard]] std::optional<VariableId> find(std::string_view name) const;
    [[nodiscard]] bool touchesReferences(const Instruction& instruction) const;
    [[noreturn]] void refuseInThisRealm() const;

    Method method_;
    Realm realm_;
    Token where_;
    std::uint32_t line_ = 0;
    std::uint32_t depth_ = 0;
    std::map<std::string, VariableId, std::less<>> locals_;
    std::map<std::tuple<std::string, Type, std::uint32_t>, VariableId> hidden_;
    std::set<std::string> assigned_;
    std::vector<VariableId> indices_;
    std::vector<std::string> handles_;
    std::pair<std::string, VariableId> pinned_;
};

} // namespace stillpoint
