#pragma once

#include <cstdint>
#include <memory>
#include <ranges>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace stillpoint {

/// Where a piece of input came from: a place in a file, or an option on the command line.
struct Origin {
    std::shared_ptr<const std::string> source;
    std::uint32_t line = 0;   ///< from 1; 0 if the source has no lines
    std::uint32_t column = 0; ///< from 1, in characters

    static Origin named(std::string name) { return {std::make_shared<const std::string>(std::move(name))}; }
    /// The place just after `text`, which starts here.
    [[nodiscard]] Origin after(std::string_view text) const;
};

/// A user's mistake. `what()` is "file:line:column: what is wrong, and what would be right".
class BadInput : public std::runtime_error {
public:
    BadInput(const Origin& origin, std::string_view cause);

    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] std::string_view cause() const;

private:
    Origin origin_;
};

/// The parts, with the separator between each two.
template <std::ranges::input_range Parts>
[[nodiscard]] std::string joined(const Parts& parts, std::string_view separator) {
    return parts | std::views::join_with(separator) | std::ranges::to<std::string>();
}

/// "a, b or c".
[[nodiscard]] std::string listOf(const std::vector<std::string>& names);

/// The end of a message about an unknown name: the nearest known one, or else all of them.
[[nodiscard]] std::string suggest(std::string_view unknown, const std::vector<std::string>& known);

/// The `name` of each item, for `suggest`.
template <class Items> std::vector<std::string> namesOf(const Items& items) {
    std::vector<std::string> names;
    names.reserve(std::size(items));
    for (const auto& item : items) {
        names.emplace_back(item.name);
    }
    return names;
}

/// Equality that ignores the case of ASCII letters, whatever the locale.
[[nodiscard]] bool sameWord(std::string_view left, std::string_view right);

/// Explains the character at the start of `text` if it is a look-alike of ASCII punctuation or
/// spacing, such as a Chinese input method or a word processor produces. Otherwise empty.
[[nodiscard]] std::string explainLookAlike(std::string_view text);

} // namespace stillpoint
