#include "sim/scenario/java/jdk.hpp"

#include "sim/scenario/bad_input.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace stillpoint {

namespace {

std::string findJdkTool(const std::string& name) {
    const char* home = std::getenv("JAVA_HOME"); // NOLINT(concurrency-mt-unsafe): nothing sets one
    const auto own = std::filesystem::path{home != nullptr ? home : ""} / "bin" / name;
    return own.is_absolute() && access(own.c_str(), X_OK) == 0 ? own.string() : name;
}

bool succeeds(pid_t child, const std::function<bool()>& enough) {
    int status = -1;
    while (TEMP_FAILURE_RETRY(waitpid(child, &status, enough ? WNOHANG : 0)) == 0) {
        if (enough()) {
            kill(child, SIGKILL);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return status == 0;
}

} // namespace

TemporaryFolder::TemporaryFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "stillpoint-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error{errno, std::generic_category(), "cannot make a temporary folder"};
    }
    path = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

std::optional<bool> runJdkTool(std::vector<std::string> words, const std::filesystem::path& output,
                               const std::function<bool()>& enough) {
    words.front() = findJdkTool(words.front());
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
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments.front(), &files, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&files);
    return error == 0 ? std::optional{succeeds(child, enough)} : std::nullopt;
}

std::string searchPath(const std::vector<std::filesystem::path>& places) {
    return joined(places | std::views::transform([](const std::filesystem::path& place) {
                      return std::filesystem::absolute(place).string();
                  }),
                  ":");
}

} // namespace stillpoint
