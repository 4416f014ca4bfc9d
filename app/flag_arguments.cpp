#include "app/flag_arguments.hpp"

#include <iostream>

namespace stillpoint {
namespace {

bool awaitsValue(const CLI::App& command, const std::string& word) {
    const CLI::Option* option = word.starts_with('-') ? command.get_option_no_throw(word) : nullptr;
    return (option != nullptr && option->get_items_expected_max() > 0) ||
           std::ranges::any_of(command.get_subcommands({}),
                               [&](const CLI::App* subcommand) { return awaitsValue(*subcommand, word); });
}

} // namespace

std::vector<Token> takeJavaFlags(std::vector<std::string>& words, const CLI::App& app) {
    std::vector<Token> flags;
    for (auto word = words.begin(); word != words.end() && *word != "--";) {
        // As java and javac spell them.
        if (*word == "-cp" || *word == "-classpath" || *word == "-encoding") {
            *word = *word == "-encoding" ? "--encoding" : "--class-path";
        }
        if (isJavaFlag(*word)) {
            flags.push_back({*word, Origin::named(*word)});
            word = words.erase(word);
        } else {
            std::ranges::advance(word, awaitsValue(app, *word) ? 2 : 1, words.end());
        }
    }
    return flags;
}

JavaFlags readFlags(const std::vector<Token>& flags, const CLI::App& app) {
    const bool isWindow = app.get_subcommands().empty();
    const CLI::App& command = isWindow ? app : *app.get_subcommands().front();
    if (!flags.empty() && command.get_option_no_throw("--set") == nullptr) {
        flags.front().reject(
            std::format("{} takes no settings, and so none of java's flags", command.get_name()));
    }
    JavaFlags read = JavaFlags::read(flags);
    if (read.asksForLog && !isWindow && command.get_name() != "run") {
        read.warnings.push_back(std::format("{} writes no log; run does", command.get_name()));
    }
    for (const std::string& warning : read.warnings) {
        std::cerr << "warning: " << warning << '\n';
    }
    return read;
}

} // namespace stillpoint
