// A whole program, ready to run: classes, methods, threads and the heap at the start.
#pragma once

#include "core/code/class_info.hpp"
#include "core/code/instruction.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace stillpoint {

/// Code is of one of the first three. A thread that is Tiered moves through them.
enum class Tier : std::uint8_t { Interpreter, C1, C2, Tiered };
inline constexpr std::array codeTiers{Tier::Interpreter, Tier::C1, Tier::C2};

struct SourceLine {
    std::string text;
    std::uint32_t indent = 0;
};

struct Method {
    std::string name;
    std::vector<Variable> variables;
    std::vector<Instruction> instructions;
    std::vector<SourceLine> listing;
    StaticId loader = noStatic; ///< of its class
};

struct ThreadInfo {
    std::string name;
    MethodId method = 0;
    Tier tier = Tier::C2;
    bool daemon = false;        ///< the run does not wait for it to end
    bool internal = false;      ///< one of the VM's own, which runs no Java code
    bool dormant = false;       ///< it runs only when a statement starts it
    bool builtIn = false;       ///< the scenario did not declare it
    StaticId object = noStatic; ///< the slot of its thread object
};

/// A script's variables have no declared class, so a field is found by name when it is used.
struct FieldName {
    std::string name;
    std::vector<std::uint32_t> offsetInClass; ///< 0 where the class has no such field
};

/// Something that a thread can wait for.
struct SignalInfo {
    enum class Source : std::uint8_t {
        Script,    ///< a `signal` statement; it stays raised
        Scanned,   ///< a collector has traced the object whose name is text `index`; it stays raised
        Phase,     ///< the next start of phase `index`
        Safepoint, ///< the next time that all threads are safe
        Finalized, ///< the finalizer thread has nothing left to do
    };

    Source source = Source::Script;
    std::uint32_t index = 0;

    bool operator==(const SignalInfo&) const = default;
};

/// An index into the initial objects, or null.
using InitialRef = std::optional<std::uint32_t>;

struct InitialObject {
    SpaceId space = SpaceId::Eden;
    Address holeBefore = 0;
    ClassId classId = 0;
    std::uint32_t length = 0;
    std::uint32_t age = 0;
    std::uint32_t name = noName;
    std::vector<std::pair<std::uint32_t, InitialRef>> references; ///< by offset
};

/// A static, or a labelled slot in one of the VM's own tables.
struct StaticField {
    std::string name;
    InitialRef initial;
    RootKind kind = RootKind::Static;
    StaticId loader = noStatic; ///< for a LoadedStatic
    MethodId method = 0;        ///< for Code: whose compiled code has the reference in it
};

struct Program {
    std::vector<ClassInfo> classes;
    std::vector<FieldName> fields;
    std::vector<StaticField> statics;
    std::vector<InitialObject> objects;
    std::vector<Method> methods;
    std::vector<ThreadInfo> threads;
    std::vector<SignalInfo> signals;
    std::vector<std::string> texts;

    [[nodiscard]] RootSlot slotOfStatic(std::uint32_t index) const {
        return {.kind = statics[index].kind, .index = index};
    }
    /// The first of those in the highest tier, which is where trouble is to be expected.
    [[nodiscard]] ThreadId mostCompiledThread() const {
        return static_cast<ThreadId>(std::ranges::max_element(threads, {}, &ThreadInfo::tier) -
                                     threads.begin());
    }
    template <class Test> [[nodiscard]] bool anyInstruction(Test test) const {
        return std::ranges::any_of(
            methods, [&](const Method& method) { return std::ranges::any_of(method.instructions, test); });
    }
};

} // namespace stillpoint
