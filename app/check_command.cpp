#include "app/commands.hpp"
#include "sim/runner/expectations.hpp"

#include <filesystem>
#include <iostream>

namespace stillpoint {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> scenariosIn(const std::string& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<std::string> files;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator{path, fs::directory_options::skip_permission_denied}) {
        // Not hidden files, such as the "._name.json" that macOS leaves on a USB stick.
        if (sameWord(entry.path().extension().string(), ".json") &&
            !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path().string());
        }
    }
    if (files.empty()) {
        throw BadInput{Origin::named(path), "this folder holds no .json file"};
    }
    std::ranges::sort(files);
    return files;
}

int checkOne(const std::string& file, const Assignments& overrides, std::optional<Duration> limit) {
    const Scenario scenario = Scenario::open(file);
    static_cast<void>(scenario.setUp(overrides));
    const std::vector<Expectation>& expectations = scenario.lesson().expectations;
    std::size_t unmet = 0;
    for (const Expectation& expectation : expectations) {
        const std::vector<std::string> failures = test(scenario, expectation, overrides, limit);
        for (const std::string& failure : failures) {
            std::cerr << failure << '\n';
        }
        unmet += failures.empty() ? 0 : 1;
    }
    std::cout << fmt::format("{}: {}, {} of {} expectations met\n", file, unmet == 0 ? "ok" : "FAILED",
                             expectations.size() - unmet, expectations.size());
    return unmet == 0 ? 0 : failedStatus;
}

} // namespace

int checkCommand(const Arguments& arguments) {
    const Assignments overrides = arguments.settings();
    const std::optional<Duration> limit = arguments.limit();
    int status = 0;
    // One bad file does not keep the others from being checked.
    const auto attempt = [&](const std::function<void()>& action) {
        try {
            action();
        } catch (const BadInput& mistake) {
            std::cerr << mistake.what() << '\n';
            status = badInputStatus;
        }
    };
    for (const std::string& path : arguments.paths) {
        attempt([&] {
            for (const std::string& file : scenariosIn(path)) {
                attempt([&] { status = std::max(status, checkOne(file, overrides, limit)); });
            }
        });
    }
    return status;
}

} // namespace stillpoint
