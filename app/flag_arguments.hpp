// `java`'s flags on our command line. They have one dash and long names, which CLI11 cannot parse.
#pragma once

#include "sim/scenario/java_flags.hpp"

#include <CLI/CLI.hpp>

namespace stillpoint {

/// Takes them out of `words`, apart from those that are an option's value or follow `--`.
[[nodiscard]] std::vector<Token> takeJavaFlags(std::vector<std::string>& words, const CLI::App& app);
/// Once `app` has parsed the rest. Warnings go to standard error. Throws BadInput.
[[nodiscard]] JavaFlags readFlags(const std::vector<Token>& flags, const CLI::App& app);

} // namespace stillpoint
