#include "sim/scenario/words.hpp"

namespace stillpoint {
namespace {

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isQuote(char byte) {
    return byte == '"' || byte == '\'';
}

std::size_t tokenLength(std::string_view text) {
    if (isQuote(text.front())) {
        const std::size_t closing = text.rfind(text.front());
        return closing > 0 ? closing + 1 : text.size();
    }
    const bool number = isNumeral(text);
    std::size_t length = number ? 1 : 0;
    while (length < text.size() && explainLookAlike(text.substr(length)).empty() &&
           (isNameCharacter(text[length]) || (number && (text[length] == '.' || text[length] == ',')))) {
        ++length;
    }
    return std::max<std::size_t>(length, 1);
}

} // namespace

bool isNameCharacter(char byte) {
    const auto letter = static_cast<char>(byte | 0x20);
    return (letter >= 'a' && letter <= 'z') || isDigit(byte) || byte == '_' || byte == '$' ||
           (byte & 0x80) != 0;
}

bool isNumeral(std::string_view text) {
    return !text.empty() && (isDigit(text.front()) || text.front() == '-');
}

bool isName(std::string_view text) {
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isNameCharacter);
}

Words::Words(const Token& statement) : end_{statement.origin.after("\"")} {
    for (std::string_view rest = statement.text; !rest.empty();) {
        if (const std::string lookAlike = explainLookAlike(rest); !lookAlike.empty()) {
            throw BadInput{end_, lookAlike};
        }
        const std::string_view text = rest.substr(0, tokenLength(rest));
        if (text.find_first_not_of(" \t\r\n") != std::string_view::npos) {
            tokens_.push_back({std::string{text}, end_});
        }
        end_ = end_.after(text == "\n" ? "\\n" : text);
        rest.remove_prefix(text.size());
    }
    if (!tokens_.empty() && tokens_.back().text == ";") {
        tokens_.pop_back();
    }
}

std::string_view Words::peek(std::size_t ahead) const {
    return ahead < remaining() ? std::string_view{tokens_[next_ + ahead].text} : std::string_view{};
}

bool Words::accept(std::string_view text) {
    const bool found = peek() == text;
    next_ += found ? 1 : 0;
    return found;
}

void Words::expect(std::string_view text) {
    if (!accept(text)) {
        expected(std::format("\"{}\"", text));
    }
}

void Words::expectEnd() const {
    if (!atEnd()) {
        expected("the end of the statement");
    }
}

Token Words::take(std::string_view what) {
    if (atEnd()) {
        expected(what);
    }
    return tokens_[next_++];
}

Token Words::name(std::string_view what) {
    if (!isName(peek())) {
        expected(what);
    }
    return take(what);
}

Token Words::quotedText() {
    const std::string_view text = peek();
    if (text.size() < 2 || !isQuote(text.front()) || text.back() != text.front()) {
        expected("a text in quotes, such as 'hello'");
    }
    Token token = take("a text");
    token.text = token.text.substr(1, token.text.size() - 2);
    return token;
}

std::optional<Token> Words::subscript() {
    if (!accept("[")) {
        return std::nullopt;
    }
    Token inside = take("a number");
    expect("]");
    return inside;
}

void Words::expected(std::string_view what) const {
    if (atEnd()) {
        throw BadInput{end_, std::format("the statement ends too soon; expected {}", what)};
    }
    tokens_[next_].reject(std::format("expected {}, not \"{}\"", what, peek()));
}

} // namespace stillpoint
