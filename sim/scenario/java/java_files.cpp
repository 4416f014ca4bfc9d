#include "sim/scenario/java/java_files.hpp"

#include "core/java/byte_reader.hpp"
#include "sim/scenario/files.hpp"
#include "sim/scenario/java/javac.hpp"

#include <iconv.h>
#include <zip.h>

namespace stillpoint {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestJavaFile = std::size_t{64} << 20;

std::optional<java::ClassPath::File> findBundled(const std::string& path) {
    const BundledFile* found = bundledFileAt(path);
    return found != nullptr
               ? std::optional{java::ClassPath::File{found->content, path.substr(path.find('/') + 1)}}
               : std::nullopt;
}

std::optional<std::string> readFromJar(const fs::path& jar, const std::string& path) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive{zip_open(jar.c_str(), ZIP_RDONLY, nullptr),
                                                                 zip_discard};
    zip_stat_t entry{};
    if (archive && zip_stat(archive.get(), path.c_str(), 0, &entry) != 0) {
        return std::nullopt;
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{
        archive ? zip_fopen_index(archive.get(), entry.index, 0) : nullptr, zip_fclose};
    std::string content(std::min<std::size_t>(entry.size, largestJavaFile), '\0');
    if (!file || std::cmp_not_equal(zip_fread(file.get(), content.data(), content.size()), entry.size)) {
        throw BadInput{Origin::named(jar.string()),
                       "cannot read " + path + " from it; it is no jar, or is damaged"};
    }
    return content;
}

/// As far as it is in that encoding.
std::string inUtf8(std::string text, const std::string& encoding) {
    std::string result(3 * text.size(), '\0');
    char* from = text.data();
    char* to = result.data();
    std::size_t left = text.size();
    std::size_t room = result.size();
    if (iconv_t converter = iconv_open("UTF-8", encoding.c_str());
        reinterpret_cast<std::intptr_t>(converter) != -1) {
        iconv(converter, &from, &left, &to, &room);
        iconv_close(converter);
    }
    result.resize(result.size() - room);
    return result.starts_with("\xEF\xBB\xBF") ? result.substr(3) : result;
}

std::string asPath(std::string name) {
    std::ranges::replace(name, '.', '/');
    return name;
}

/// What its package line says, as a path that ends in a slash.
std::string packageIn(std::string_view text) {
    for (const auto piece : text | std::views::split('\n')) {
        std::string_view line{piece};
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (line.starts_with("package ") && line.contains(';')) {
            std::string name{line.substr(0, line.find(';')).substr(line.find(' '))};
            std::erase(name, ' ');
            return asPath(name) + '/';
        }
    }
    return {};
}

[[noreturn]] void reject(const java::Unlinkable& trouble, const fs::path& program) {
    Origin origin = Origin::named(trouble.file.empty() ? program.string() : trouble.file);
    origin.line = trouble.line;
    throw BadInput{origin, trouble.what()};
}

} // namespace

JavaFiles::JavaFiles(JavaSource source) : source_{std::move(source)} {
    for (const fs::path& place : source_.classPath) {
        if (std::error_code error; !fs::exists(place, error)) {
            throw BadInput{Origin::named(place.string()),
                           "it is on the class path, but there is no such folder or jar"};
        }
    }
    const fs::path& program = source_.program;
    if (source_.isBundled) {
        mainClass_ = program.stem().string();
    } else if (program.extension() == ".java") {
        compile();
    } else if (program.extension() == ".class") {
        try {
            const std::string_view bytes = read(program);
            mainClass_ = java::ClassFile::read(bytes).name;
            compiled_[mainClass_ + ".class"] = bytes;
        } catch (const java::Unlinkable& trouble) {
            reject(trouble, program);
        }
        settleIn(std::string{java::packageOf(mainClass_)});
    } else {
        mainClass_ = asPath(program.string());
    }
}

JavaFiles::JavaFiles(JavaSnapshot snapshot) : mainClass_{std::move(snapshot.mainClass)} {
    for (auto& [path, content] : snapshot.files) {
        found_[path] = File{contents_.emplace_back(std::move(content)), path};
    }
}

JavaSnapshot JavaFiles::snapshot() const {
    const std::scoped_lock lock{mutex_};
    JavaSnapshot snapshot{latest_ ? latest_->first.mainClass : mainClass_, compiled_};
    for (const auto& [path, file] : found_) {
        if (file) {
            snapshot.files[path] = file->content;
        }
    }
    return snapshot;
}

std::vector<fs::path> JavaFiles::places() const {
    std::vector<fs::path> all = roots_;
    all.append_range(source_.classPath);
    return all;
}

bool JavaFiles::hasBundled(const std::string& name) {
    return findBundled("lessons/" + name).has_value();
}

bool JavaFiles::isCurrent(const JavaSource& source) const {
    const std::scoped_lock lock{mutex_};
    return source == source_ && std::ranges::all_of(readAt_, [](const auto& file) {
               std::error_code error;
               return fs::last_write_time(file.first, error) == file.second;
           });
}

void JavaFiles::settleIn(std::string package) {
    package_ = std::move(package);
    const std::string folder = fs::absolute(source_.program).lexically_normal().remove_filename().string();
    if (folder.ends_with('/' + package_)) {
        roots_.emplace_back(folder.substr(0, folder.size() - package_.size()));
    }
}

void JavaFiles::compile() {
    settleIn(packageIn(read(source_.program)));
    compiled_ =
        compileJava({source_.program, source_.encoding, source_.classPath,
                     roots_.empty() ? std::vector{fs::absolute(source_.program).parent_path()} : roots_});
}

// The class that the file is named for, unless only another of the file's has the entry method.
std::string JavaFiles::mainClassFor(const std::string& entry) const {
    std::tuple<bool, bool, bool, std::string> best;
    for (const std::string& bytes : compiled_ | std::views::values) {
        const java::ClassFile file = java::ClassFile::read(bytes);
        if (file.sourceFile == source_.program.filename().string()) {
            best = std::max(best, {std::ranges::contains(file.methods, entry, &java::Member::name),
                                   file.name == package_ + source_.program.stem().string(), !file.innerName,
                                   std::string{file.name}});
        }
    }
    java::require(!std::get<std::string>(best).empty(), "it declares no class");
    return std::get<std::string>(best);
}

std::string_view JavaFiles::read(const fs::path& file) {
    std::error_code error;
    readAt_[file] = fs::last_write_time(file, error);
    std::string content = readFile(file.string(), "a Java file", largestJavaFile);
    return contents_.emplace_back(file.extension() == ".java" ? inUtf8(std::move(content), source_.encoding)
                                                              : std::move(content));
}

std::optional<JavaFiles::File> JavaFiles::lookIn(const fs::path& place, const std::string& path) {
    std::error_code error;
    if (fs::is_regular_file(place, error)) {
        return readFromJar(place, path).transform([&](std::string content) {
            return File{contents_.emplace_back(std::move(content)), place.string() + '!' + path};
        });
    }
    return fs::is_regular_file(place / path, error)
               ? std::optional{File{read(place / path), (place / path).string()}}
               : std::nullopt;
}

std::optional<JavaFiles::File> JavaFiles::find(const std::string& path) {
    if (source_.isBundled) {
        return findBundled("lessons/" + path);
    }
    if (const auto compiled = compiled_.find(path); compiled != compiled_.end()) {
        return File{compiled->second, source_.program.string()};
    }
    std::optional<File> found;
    if (!compiled_.empty() && java::packageOf(path) == package_) {
        found = lookIn(source_.program.parent_path(), path.substr(package_.size()));
    }
    for (const auto* places : {&roots_, &source_.classPath}) {
        for (const fs::path& place : *places) {
            found = found ? found : lookIn(place, path);
        }
    }
    return found;
}

Program JavaFiles::link(java::Launch launch) {
    const std::scoped_lock lock{mutex_};
    const java::ClassPath path{[](const std::string& name) { return findBundled("library/" + name); },
                               [&](const std::string& name) {
                                   const auto known = found_.find(name);
                                   return known != found_.end() ? known->second : found_[name] = find(name);
                               }};
    try {
        launch.mainClass = mainClass_.empty() ? mainClassFor(launch.entry) : mainClass_;
        java::checkClassName(launch.mainClass);
        if (!latest_ || latest_->first != launch) {
            latest_.emplace(launch, java::link(path, launch));
        }
        return latest_->second;
    } catch (const java::Unlinkable& trouble) {
        reject(trouble, source_.program);
    }
}

} // namespace stillpoint
