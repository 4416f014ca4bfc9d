#include "sim/scenario/java/javac.hpp"

#include "sim/scenario/files.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fcntl.h>
#include <fstream>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stillpoint {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestOutput = std::size_t{64} << 20;

class TemporaryFolder {
public:
    TemporaryFolder() {
        std::string pattern = (fs::temp_directory_path() / "stillpoint-XXXXXX").string();
        if (mkdtemp(pattern.data()) == nullptr) {
            throw std::system_error{errno, std::generic_category(), "cannot make a folder for javac"};
        }
        path = pattern;
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    fs::path path;
};

std::string findJavac() {
    const char* home = std::getenv("JAVA_HOME"); // NOLINT(concurrency-mt-unsafe): nothing sets one
    const fs::path own = fs::path{home != nullptr ? home : ""} / "bin" / "javac";
    return own.is_absolute() && access(own.c_str(), X_OK) == 0 ? own.string() : "javac";
}

/// Returns whether it succeeded, or nothing if it could not be started.
std::optional<bool> runProgram(std::vector<std::string> words, const fs::path& output) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    // Java reads its command line in the locale's encoding, and ours is UTF-8.
    std::string locale = "LC_ALL=C.UTF-8";
    std::vector<char*> environment{locale.data()};
    for (char* const* variable = environ; *variable != nullptr; ++variable) {
        if (!std::string_view{*variable}.starts_with("LC_ALL=")) {
            environment.push_back(*variable);
        }
    }
    environment.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments.front(), &files, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    return error == 0 && TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child ? std::optional{status == 0}
                                                                                 : std::nullopt;
}

std::string searchPath(const std::vector<fs::path>& places) {
    return joined(
        places | std::views::transform([](const fs::path& place) { return fs::absolute(place).string(); }),
        ":");
}

} // namespace

std::map<std::string, std::string> compileJava(const Compilation& job) {
    const Origin origin = Origin::named(job.file.string());
    const TemporaryFolder folder;
    const fs::path classes = folder.path / "classes";
    fs::create_directory(classes);
    fs::path source = fs::absolute(job.file);
    // Windows editors write a byte-order mark, which javac takes for part of the program.
    if (const std::string text = readFile(job.file.string(), "a Java file", largestOutput);
        text.starts_with("\xEF\xBB\xBF")) {
        source = folder.path / job.file.filename();
        std::ofstream{source, std::ios::binary} << text.substr(3);
    }
    const std::optional<bool> compiled =
        runProgram({findJavac(), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-g", "-proc:none",
                    "-nowarn", "-encoding", job.encoding, "-d", classes.string(), "-cp",
                    searchPath(job.classPath.empty() ? std::vector{classes} : job.classPath), "-sourcepath",
                    searchPath(job.sourcePath), source.string()},
                   folder.path / "messages");
    if (!compiled) {
        throw BadInput{origin,
                       "there is no javac in JAVA_HOME or on PATH to compile it with; install a JDK, such as "
                       "Debian's default-jdk-headless, or give a .class file"};
    }
    if (!*compiled) {
        const std::string messages = boost::replace_all_copy(
            readFile((folder.path / "messages").string(), "javac's output", largestOutput), source.string(),
            job.file.string());
        throw BadInput{origin,
                       (messages.contains("unmappable character")
                            ? "it is not in " + job.encoding + "; give its encoding, as in -encoding GBK"
                            : "javac cannot compile it") +
                           ":\n" + messages.substr(0, messages.find_last_not_of('\n') + 1)};
    }
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{classes}) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(classes).string()] =
                readFile(entry.path().string(), "a class file", largestOutput);
        }
    }
    return files;
}

} // namespace stillpoint
