// Builds a Json tree from nlohmann_json's SAX events.
//
// The parser does not say where a token starts, only (through the stream) how far it has read. But
// a token starts at the first thing after the previous one that is not a separator or a comment.

#include "sim/scenario/json.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace stillpoint {
namespace {

constexpr std::size_t deepestNesting = 64;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view text, const std::string& fileName)
        : text_{text}, stream_{std::string{text}}, origin_{Origin::named(fileName)} {
        origin_.line = origin_.column = 1;
    }

    Json build() {
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(root_);
    }

    bool null() override { return add(Json::Kind::Null, "null"); }
    bool boolean(bool value) override { return add(Json::Kind::Scalar, value ? "true" : "false"); }
    bool number_integer(number_integer_t /*value*/) override { return addNumber(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return addNumber(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return addNumber(); }
    bool string(string_t& value) override { return add(Json::Kind::String, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = {std::move(name), takeToken()};
        if (!open_.back().keys.insert(key_.text).second) {
            key_.reject(std::format("duplicate key \"{}\"; keep one of the two", key_.text));
        }
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t start = nextToken();
        const std::string_view rest = text_.substr(start);
        const std::string_view detail = error.what();
        if ((rest.starts_with('}') || rest.starts_with(']')) && comma_) {
            throw BadInput{originOf(*comma_),
                           std::format("trailing comma before {}; remove it", rest.front())};
        }
        if (detail.contains("UTF-8") || text_.contains('\0')) {
            throw BadInput{originOf(start), "this is not UTF-8 text; save the file with the UTF-8 encoding"};
        }
        throw BadInput{originOf(start), explain(rest, detail)};
    }

private:
    struct Open {
        Json* container;
        std::set<std::string> keys;
    };

    [[nodiscard]] std::string explain(std::string_view rest, std::string_view detail) const {
        if (rest.empty()) {
            return open_.empty() ? "the file is empty; a scenario is a JSON object with \"threads\""
                                 : std::format("the file ends before the bracket on line {} is closed",
                                               open_.back().container->value.origin.line);
        }
        if (std::string lookAlike = explainLookAlike(rest); !lookAlike.empty()) {
            return lookAlike;
        }
        if (detail.contains("control character U+000")) {
            return "this text is not closed by \" on its line, or holds a tab";
        }
        if (detail.contains("invalid literal")) {
            return "this is not JSON; keys and texts go in double quotes";
        }
        if (detail.ends_with("expected '}'") || detail.ends_with("expected ']'")) {
            return std::format("expected a comma or {} before this", detail[detail.size() - 2]);
        }
        // The library's own words, without its position or the bytes that it quotes.
        const std::size_t dash = detail.find(" - ");
        detail.remove_prefix(dash != std::string_view::npos ? dash + 3 : detail.find("] ") + 2);
        return std::string{detail.substr(0, detail.find("; last read"))};
    }

    std::size_t nextToken() {
        comma_.reset();
        std::size_t at = end_;
        while (at < text_.size()) {
            if (const std::string_view two = text_.substr(at, 2); two == "//" || two == "/*") {
                const std::string_view closer = two == "//" ? "\n" : "*/";
                at = std::min(text_.find(closer, at + 2), text_.size()) + closer.size();
            } else if (std::string_view{" \t\r\n:"}.contains(text_[at])) {
                ++at;
            } else if (text_[at] == ',' && !comma_) {
                comma_ = at++;
            } else {
                break;
            }
        }
        return std::min(at, text_.size());
    }

    Origin originOf(std::size_t offset) {
        origin_ = origin_.after(text_.substr(located_, offset - located_));
        located_ = offset;
        return origin_;
    }

    Origin takeToken() {
        const std::size_t start = nextToken();
        end_ = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return originOf(start);
    }

    bool add(Json::Kind kind, std::string text) {
        Json& json = open_.empty() ? root_ : open_.back().container->items.emplace_back();
        json = {.kind = kind, .value = {std::move(text), takeToken()}, .key = std::exchange(key_, {})};
        json.begin = located_;
        json.end = kind == Json::Kind::Scalar ? json.begin + json.value.text.size() : end_;
        return true;
    }

    bool addNumber() {
        // The parser has had to read one character past the number.
        const std::size_t start = nextToken();
        const std::size_t end = std::min(text_.find_first_not_of("+-.0123456789eE", start), text_.size());
        add(Json::Kind::Scalar, std::string{text_.substr(start, end - start)});
        end_ = end;
        return true;
    }

    bool open(Json::Kind kind) {
        add(kind, {});
        open_.push_back({open_.empty() ? &root_ : &open_.back().container->items.back(), {}});
        if (open_.size() > deepestNesting) {
            open_.back().container->reject(
                std::format("brackets are nested more than {} deep", deepestNesting));
        }
        return true;
    }

    bool close() {
        takeToken();
        open_.back().container->end = end_;
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    Origin origin_; ///< of the offset `located_`
    std::size_t located_ = 0;
    std::size_t end_ = 0; ///< of the last token
    std::optional<std::size_t> comma_;
    Json root_;
    Token key_;
    std::vector<Open> open_;
};

} // namespace

Json Json::parse(std::string_view text, const std::string& fileName) {
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return TreeBuilder{text, fileName}.build();
}

} // namespace stillpoint
