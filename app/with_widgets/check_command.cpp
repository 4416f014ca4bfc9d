#include "app/commands.hpp"
#include "sim/course/worksheet.hpp"
#include "sim/runner/expectations.hpp"
#include "ui/course/student.hpp"

#include <filesystem>
#include <iostream>
#include <print>

namespace stillpoint {
namespace {

std::vector<std::string> scenariosIn(const std::string& path) {
    std::vector<std::string> files = filesIn(
        path, [](const std::filesystem::path& file) { return sameWord(file.extension().string(), ".json"); });
    if (files.empty()) {
        throw BadInput{Origin::named(path), "this folder holds no .json file"};
    }

    return files;
}

int checkOne(const std::string& file, const Assignments& overrides, std::optional<Duration> limit) {
    const Scenario scenario = Scenario::open(file);
    static_cast<void>(scenario.setUp(overrides));
    if (scenario.lesson().worksheet) {
        static_cast<void>(Worksheet::of(scenario, overrides + dealFor(scenario.lesson(), {})));
    }
    const std::vector<Expectation>& expectations = scenario.lesson().expectations;
    std::size_t unmet = 0;
    for (const Expectation& expectation : expectations) {
        const std::vector<std::string> failures = test(scenario, expectation, overrides, limit);
        for (const std::string& failure : failures) {
            std::cerr << failure << '\n';
        }
        unmet += failures.empty() ? 0 : 1;
    }
    std::println("{}: {}, {} of {} expectations met", file, unmet == 0 ? "ok" : "FAILED",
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
