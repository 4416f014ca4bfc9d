#include "sim/scenario/method_builder.hpp"

#include <utility>

namespace stillpoint {
namespace {

constexpr std::size_t mostLines = 20'000;
constexpr std::size_t mostLocals = 500;

std::string_view describe(Type type) {
    if (type == Type::Reference) {
        return "a reference";
    }
    return type == Type::RawAddress ? "a raw address" : "a number";
}

} // namespace

std::uint32_t MethodBuilder::beginLine(std::string text, const Token& where) {
    if (method_.listing.size() >= mostLines) {
        where.reject(std::format("a script may have {} lines at most; use repeat or call", mostLines));
    }
    where_ = where;
    method_.listing.push_back({std::move(text), depth_});
    line_ = static_cast<std::uint32_t>(method_.listing.size());
    return line_;
}

void MethodBuilder::within(Realm realm, const std::function<void()>& lower) {
    if (realm == Realm::Suspendible && realm_ != Realm::OffHeap) {
        where_.reject(R"(a suspendible block belongs directly in a thread with "internal": true)");
    }
    if (realm_ == Realm::Critical || (realm_ == Realm::OffHeap && realm != Realm::Suspendible)) {
        refuseInThisRealm();
    }
    const Realm outer = std::exchange(realm_, realm);
    lower();
    realm_ = outer;
}

void MethodBuilder::refuseInThisRealm() const {
    where_.reject(
        realm_ == Realm::Critical
            ? "a critical region may not call the VM; it can only work, wait, compute, and use its own array"
            : R"(an internal thread may touch the heap or call the VM only inside {"suspendible": true, "do": [...]})");
}

bool MethodBuilder::touchesReferences(const Instruction& instruction) const {
    if (instruction.onlyComputes()) {
        return method_.variables[instruction.result].type == Type::Reference;
    }
    const Op op = instruction.op;
    return !instruction.branches() && op != Op::Work && op != Op::Sleep && op != Op::Stall &&
           op != Op::Await && op != Op::Signal && (op != Op::UseAddress || realm_ != Realm::Critical);
}

void MethodBuilder::emit(Instruction instruction) {
    instruction.line = line_;
    const bool safeRealm = realm_ == Realm::Native || realm_ == Realm::Critical || realm_ == Realm::OffHeap;
    if (safeRealm && !touchesReferences(instruction)) {
        instruction.state = ThreadState::InNative;
        instruction.reason = realm_ == Realm::OffHeap ? Reason::OffHeap : Reason::None;
        instruction.reason = realm_ == Realm::Critical ? Reason::Critical : instruction.reason;
        // Whatever native code spends its time on, the thread is safe meanwhile.
        if (instruction.op == Op::Sleep || instruction.op == Op::Stall || instruction.op == Op::Work) {
            instruction.op = Op::Work;
            instruction.cost = 0;
        }
    } else if (realm_ == Realm::Critical || realm_ == Realm::OffHeap) {
        refuseInThisRealm();
    } else if (realm_ == Realm::Suspendible && instruction.op == Op::Call) {
        where_.reject("an internal thread runs no Java code, so it cannot call a method");
    } else if (realm_ != Realm::Java) {
        instruction.state = ThreadState::InVm;
        instruction.reason = realm_ == Realm::Suspendible ? Reason::Suspendible : Reason::VmCode;
    }
    method_.instructions.push_back(instruction);
}

std::optional<VariableId> MethodBuilder::find(std::string_view name) const {
    if (assigned_.contains(std::string{name})) {
        return locals_.find(name)->second;
    }
    const auto index = std::ranges::find(
        indices_, name, [this](VariableId id) -> std::string_view { return method_.variables[id].name; });
    return index != indices_.end() ? std::optional{*index} : std::nullopt;
}

std::optional<Type> MethodBuilder::typeOf(std::string_view name) const {
    const std::optional<VariableId> variable = find(name);
    return variable ? std::optional{std::max(method_.variables[*variable].type, Type::Long)} : std::nullopt;
}

VariableId MethodBuilder::read(const Token& name, Type type, const Symbols& symbols) const {
    const std::optional<VariableId> variable = find(name.text);
    if (!variable && symbols.statics.find(name.text)) {
        name.reject(std::format("\"{}\" holds a reference, and this needs {}", name.text, describe(type)));
    }
    if (!variable) {
        std::vector<std::string> known = symbols.statics.names();
        known.append_range(assigned_);
        name.reject(std::format("\"{}\" is not a static, and is read before it is set{}", name.text,
                                known.empty()
                                    ? std::format("; assign to it first, as in \"{} = null\"", name.text)
                                    : suggest(name.text, known)));
    }
    if (typeOf(name.text) != type) {
        name.reject(std::format("\"{}\" holds {}, and this needs {}", name.text,
                                describe(method_.variables[*variable].type), describe(type)));
    }
    return *variable;
}

VariableId MethodBuilder::write(const Token& name, Type type) {
    if (type == Type::Long && !assigned_.contains(name.text) && find(name.text)) {
        name.reject(std::format("\"{}\" is a loop's index, which only the loop changes; use another name",
                                name.text));
    }
    const auto [place, isNew] =
        locals_.try_emplace(name.text, static_cast<VariableId>(method_.variables.size()));
    if (isNew) {
        if (locals_.size() > mostLocals) {
            name.reject(std::format("a script may have {} locals at most", mostLocals));
        }
        method_.variables.push_back({name.text, type});
    } else if (const Type own = method_.variables[place->second].type; own != type) {
        name.reject(std::format("\"{}\" holds {}, and cannot be given {}; use another name", name.text,
                                describe(own), describe(type)));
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
