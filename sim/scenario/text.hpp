// What a scenario says to its reader, in both languages.
#pragma once

#include "sim/scenario/json.hpp"

namespace stillpoint {

enum class Language : std::uint8_t { English, Chinese };

/// Text in both languages. Where the file gives one, it serves for both.
struct Text {
    std::string english;
    std::string chinese;

    static Text plain(const std::string& text) { return {text, text}; }
    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::Chinese ? chinese : english;
    }
    [[nodiscard]] bool empty() const { return english.empty(); }
};

/// Either a string, or {"en": ..., "zh": ...}.
[[nodiscard]] Text textAt(const Json& parent, std::string_view key, const std::string& otherwise = {});

} // namespace stillpoint
