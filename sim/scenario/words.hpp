#pragma once

#include "sim/scenario/quantities.hpp"

#include <optional>

namespace stillpoint {

/// Reads the words, numbers and punctuation of one statement. Spacing and a closing `;` are free.
class Words {
public:
    explicit Words(const Token& statement);

    [[nodiscard]] bool atEnd() const { return next_ == tokens_.size(); }
    /// The text of a coming token, or nothing past the end.
    [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const;
    [[nodiscard]] std::size_t remaining() const { return tokens_.size() - next_; }

    bool accept(std::string_view text);
    void expect(std::string_view text);
    void expectEnd() const;
    /// Any token; `what` says what was expected if there is none.
    Token take(std::string_view what);
    Token name(std::string_view what);
    /// The inside of a text in quotes.
    Token quotedText();
    /// The inside of [ ], if that comes next.
    std::optional<Token> subscript();

    [[noreturn]] void expected(std::string_view what) const;

private:
    std::vector<Token> tokens_;
    Origin end_;
    std::size_t next_ = 0;
};

/// Whether a script could write this as one name.
[[nodiscard]] bool isName(std::string_view text);
[[nodiscard]] bool isNameCharacter(char byte);
/// Whether it starts as a number does.
[[nodiscard]] bool isNumeral(std::string_view text);

} // namespace stillpoint
