// A Java program's files: where they are, and the classes in them.
//
// The program is a source file, a class file, or the name of a class on the class path. A class is looked
// for among those just compiled; then beside the file, wherever its package would have it lie; then on the
// class path. Its source is looked for in the same places.
#pragma once

#include "core/java/linker.hpp"
#include "sim/scenario/bad_input.hpp"

#include <filesystem>
#include <mutex>

namespace stillpoint {

struct JavaSource {
    std::filesystem::path program;
    std::vector<std::filesystem::path> classPath; ///< folders and jars
    std::string encoding = "UTF-8";
    bool isBundled = false; ///< then the program is the name of a lesson's file

    bool operator==(const JavaSource&) const = default;
};

/// The program's own classes and sources, as far as it uses them, so that it can do without its files.
struct JavaSnapshot {
    std::string mainClass;
    std::map<std::string, std::string> files; ///< by their paths within packages
};

/// Everything here throws BadInput.
class JavaFiles {
public:
    /// Compiles the program, if it is a source file.
    explicit JavaFiles(JavaSource source);
    explicit JavaFiles(JavaSnapshot snapshot);

    /// Whether it stands for that program, as its files are now.
    [[nodiscard]] bool isCurrent(const JavaSource& source) const;
    [[nodiscard]] std::filesystem::path file() const { return source_.isBundled ? "" : source_.program; }
    /// Once it has been linked.
    [[nodiscard]] JavaSnapshot snapshot() const;
    /// The folders and jars that its classes come from.
    [[nodiscard]] std::vector<std::filesystem::path> places() const;
    /// Fills in the main class. From any thread.
    [[nodiscard]] Program link(java::Launch launch);

    [[nodiscard]] static bool hasBundled(const std::string& name);

private:
    using File = java::ClassPath::File;

    void settleIn(std::string package);
    void compile();
    [[nodiscard]] std::string mainClassFor(const std::string& entry) const;
    [[nodiscard]] std::optional<File> find(const std::string& path);
    [[nodiscard]] std::optional<File> lookIn(const std::filesystem::path& place, const std::string& path);
    std::string_view read(const std::filesystem::path& file);

    JavaSource source_;
    std::string package_;   ///< of the program's file, as a path
    std::string mainClass_; ///< unless it was compiled here
    std::vector<std::filesystem::path> roots_;
    std::map<std::string, std::string> compiled_;
    std::map<std::string, std::optional<File>> found_;
    std::deque<std::string> contents_;
    std::map<std::filesystem::path, std::filesystem::file_time_type> readAt_;

    mutable std::mutex mutex_;
    std::optional<std::pair<java::Launch, Program>> latest_;
};

} // namespace stillpoint
