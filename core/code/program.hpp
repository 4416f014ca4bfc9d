// A whole program, ready to run: classes, methods, threads and the heap at the start.
#pragma once

#include "core/code/class_info.hpp"
#include "core/code/instruction.hpp"
#include "core/code/java_tables.hpp"
#include "core/platform/check.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

namespace stillpoint {

/// Code is of one of the first three. A thread that is Tiered moves through them.
enum class Tier : std::uint8_t { Interpreter, C1, C2, Tiered };
inline constexpr std::array codeTiers{Tier::Interpreter, Tier::C1, Tier::C2};

struct SourceLine {
    std::string text;
    std::uint32_t indent = 0;
};

/// Where an inlined instruction comes from.
struct Scope {
    MethodId method = 0;
    std::uint32_t line = 0;
    std::uint32_t caller = 0; ///< another scope, from 1; or 0 for the method that it all is in
};

struct Method {
    std::string name;
    std::vector<Variable> variables;
    std::vector<Instruction> instructions;
    std::vector<SourceLine> listing;
    StaticId loader = noStatic;   ///< of its class
    std::uint32_t firstLine = 1;  ///< of the listing
    std::uint32_t parameters = 0; ///< its first variables

    // From a class file.
    std::shared_ptr<const JavaMethod> java;
    VariableId caught = noVariable; ///< where a handler finds the exception
    /// The locals that hold references at some instruction, whether or not they will be read again.
    std::vector<std::vector<VariableId>> localSets;
    bool inlinable = false;
    std::vector<Scope> scopes;

    [[nodiscard]] const std::string& textOf(std::uint32_t line) const {
        return listing[line - firstLine].text;
    }
    [[nodiscard]] std::uint32_t lastLine() const {
        return firstLine + static_cast<std::uint32_t>(listing.size()) - 1;
    }
    /// Whether it is the library's, or glue.
    [[nodiscard]] bool isInternal() const { return java && java->origin != JavaMethod::Origin::Program; }
};

/// What a virtual call names.
struct Selector {
    static constexpr MethodId noMethod = std::numeric_limits<MethodId>::max();

    std::string name;
    std::vector<MethodId> methodInClass;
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
    bool spare = false;         ///< a place for a thread that a Java program may start; these come last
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
    bool internal = false; ///< the library's or the linker's: while it is null, it is no root worth a mention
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
    std::vector<Selector> selectors;
    std::optional<JavaTables> java;

    /// Of a Java program only.
    [[nodiscard]] const JavaTables& javaTables() const {
        if (!java) {
            brokenInvariant("only class files lead here");
        }
        return *java;
    }

    /// Those that are there from the start.
    [[nodiscard]] std::size_t declaredThreads() const {
        return std::ranges::find_if(threads, &ThreadInfo::spare) - threads.begin();
    }

    /// For laying out a few lanes before the run: no more than five.
    [[nodiscard]] std::size_t threadsToExpect() const {
        return std::min<std::size_t>(declaredThreads() + (java ? 2 : 0), 5);
    }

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
