#pragma once

#include "core/code/program.hpp"
#include "sim/scenario/json.hpp"
#include "sim/scenario/quantities.hpp"

#include <map>

namespace stillpoint {

/// Names numbered in order of declaration.
class NameTable {
public:
    explicit NameTable(std::string_view what) : what_{what} {}

    /// Rejects a name that is taken.
    std::uint32_t declare(const Token& name);
    /// Declares the name unless it is there.
    std::uint32_t intern(const std::string& name);
    /// Rejects an unknown name, naming the nearest.
    [[nodiscard]] std::uint32_t resolve(const Token& name) const;
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

private:
    std::string_view what_;
    std::vector<std::string> names_;
    std::map<std::string, std::uint32_t, std::less<>> numbers_;
};

/// What `new` makes: an instance, or an array of some length.
struct Allocation {
    ClassId classId = 0;
    std::uint32_t length = 0;
};

/// The threads that one name stands for: all those of an entry with a `count`, or one of them.
struct ThreadGroup {
    ThreadId first = 0;
    std::uint32_t count = 1;
    MethodId method = 0;
};

/// A program under construction, and the names by which a scenario refers to its parts.
class Symbols {
public:
    /// `traces` is false under reference counting, which has nothing weak.
    explicit Symbols(bool traces) : traces_{traces} {}
    void requireTracing(const Token& where, std::string_view what) const;

    /// A declared class, one of java.lang.ref's, or a primitive type if there is a length.
    Allocation allocation(const Token& type, const std::optional<Token>& length);
    /// A class like `original`, whose instances have another size.
    ClassId resized(ClassId original, std::uint32_t size, const Token& where);
    /// A slot that no script can name. They all come after those that one can.
    StaticId hiddenStatic(StaticField field);
    void declareObject(const Token& name, std::uint32_t index);
    /// A declared object's name, or null.
    [[nodiscard]] InitialRef declaredObject(const Json& json) const;
    /// The name of a method that some class has, as a text.
    [[nodiscard]] std::uint32_t selector(const Token& name) const;

    /// A name for objects, which `await scanned` may use.
    std::uint32_t objectName(const std::string& name);
    std::uint32_t raisedSignal(const Token& name);
    std::uint32_t awaitedSignal(SignalInfo::Source source, const Token& name);
    std::uint32_t signal(SignalInfo info);

    /// The first to be given a name keeps it.
    void nameThreads(const std::string& name, const ThreadGroup& group);
    [[nodiscard]] const ThreadGroup& threadGroup(const Token& name) const {
        return groups_[groupNames_.resolve(name)];
    }
    [[nodiscard]] MethodId methodOrThread(const Token& name) const;

    /// Checks what could not be checked until everything was read, and completes the tables.
    Program finish() &&;

    Program program;
    NameTable classes{"class"};
    NameTable fields{"field"};
    NameTable statics{"static"};
    NameTable methods{"method"};
    NameTable texts{"text"};
    NameTable selectors{"method of a class"};

    static constexpr std::size_t mostClasses = 2000;
    static constexpr std::size_t mostFields = 2000;
    static constexpr std::int64_t largestObject = std::int64_t{1} << 30;

private:
    ClassId derivedClass(ClassInfo info, const Token& where);

    bool traces_;
    NameTable declaredNames_{"object"};
    std::vector<std::uint32_t> declaredObjects_;
    NameTable objectNames_{"object"};
    NameTable raised_{"signal"};
    NameTable groupNames_{"thread"};
    std::vector<ThreadGroup> groups_;
    std::vector<std::pair<const NameTable*, Token>> awaited_;
};

} // namespace stillpoint
