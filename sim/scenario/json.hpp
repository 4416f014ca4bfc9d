// JSON that remembers where each value stood, and the order of keys.
//
// nlohmann_json does the parsing but keeps neither, and a scenario needs both: messages point at a
// line and column, and roots are scanned in the file's order.
#pragma once

#include "sim/scenario/quantities.hpp"

#include <optional>

namespace stillpoint {

struct Json {
    enum class Kind : std::uint8_t { Null, Scalar, String, Array, Object };

    /// Accepts comments and a byte-order mark. Throws BadInput.
    static Json parse(std::string_view text, const std::string& fileName);

    Kind kind = Kind::Null;
    Token value; ///< a scalar's text; for any kind, where it starts
    Token key;   ///< within an object
    std::vector<Json> items;
    // Where it lies in the text, in bytes from after any byte-order mark.
    std::size_t begin = 0;
    std::size_t end = 0;

    [[noreturn]] void reject(std::string_view cause) const { value.reject(cause); }

    // Each of these rejects a value of another kind, calling it `what`.
    [[nodiscard]] const Token& scalar(std::string_view what) const;
    [[nodiscard]] const Token& string(std::string_view what) const;
    [[nodiscard]] std::span<const Json> array(std::string_view what) const;
    /// The members of an object whose keys are the user's own names.
    [[nodiscard]] std::span<const Json> object(std::string_view what) const;
    /// Checks that this is an object with no keys but these, in any letter case.
    void expectKeys(std::string_view what, const std::vector<std::string>& known) const;

    [[nodiscard]] const Json* find(std::string_view name) const;
    [[nodiscard]] const Json& require(std::string_view name, std::string_view what) const;
    /// The scalar under this key, if the key is there.
    [[nodiscard]] std::optional<Token> tokenAt(std::string_view name) const;
    /// The items of an array or an object under this key, or none if the key is absent.
    [[nodiscard]] std::span<const Json> arrayAt(std::string_view name) const;
    [[nodiscard]] std::span<const Json> objectAt(std::string_view name) const;
    [[nodiscard]] std::int64_t integerAt(std::string_view name, std::int64_t least, std::int64_t most,
                                         std::int64_t otherwise) const;
};

} // namespace stillpoint
