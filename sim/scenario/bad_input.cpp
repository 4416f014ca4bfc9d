#include "sim/scenario/bad_input.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <array>
#include <format>
#include <numeric>

namespace stillpoint {
namespace {

std::string locate(const Origin& origin) {
    const std::string source = origin.source ? *origin.source : "stillpoint";
    const auto part = [](std::uint32_t number) { return number != 0 ? ':' + std::to_string(number) : ""; };
    return source + part(origin.line) + (origin.line != 0 ? part(origin.column) : "");
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::ranges::iota(row, 0);
    for (std::size_t i = 0; i < from.size(); ++i) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < to.size(); ++j) {
            const std::size_t replace = diagonal + (sameWord(from.substr(i, 1), to.substr(j, 1)) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replace, row[j] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

Origin Origin::after(std::string_view text) const {
    Origin next = *this;
    for (const char byte : text) {
        if (byte == '\n') {
            ++next.line;
            next.column = 1;
        } else if ((byte & 0xC0) != 0x80) { // not the rest of a UTF-8 character
            ++next.column;
        }
    }
    return next;
}

BadInput::BadInput(const Origin& origin, std::string_view cause)
    : std::runtime_error{std::format("{}: {}", locate(origin), cause)}, origin_{origin} {}

std::string_view BadInput::cause() const {
    return std::string_view{what()}.substr(locate(origin_).size() + 2);
}

std::string listOf(const std::vector<std::string>& names) {
    if (names.size() < 2) {
        return names.empty() ? "" : names.front();
    }
    return std::format("{} or {}", joined(std::span{names}.first(names.size() - 1), ", "), names.back());
}

std::string suggest(std::string_view unknown, const std::vector<std::string>& known) {
    constexpr std::size_t longestCompared = 64;
    constexpr std::size_t mostListed = 24;
    if (known.empty()) {
        return "; none is declared";
    }
    const auto distance = [&](std::string_view name) {
        return editDistance(unknown.substr(0, longestCompared), name.substr(0, longestCompared));
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= (unknown.size() + 1) / 2 || known.size() > mostListed) {
        return std::format("; did you mean \"{}\"?", nearest);
    }
    return std::format("; use {}", listOf(known));
}

bool sameWord(std::string_view left, std::string_view right) {
    return boost::iequals(left, right, std::locale::classic());
}

std::string explainLookAlike(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 22> punctuation{
        {{"，", ","},  {"、", ","},  {"：", ":"}, {"；", ";"}, {"。", "."}, {"．", "."},
         {"＝", "="},  {"＂", "\""}, {"“", "\""}, {"”", "\""}, {"‘", "\""}, {"’", "\""},
         {"｛", "{"},  {"｝", "}"},  {"［", "["}, {"］", "]"}, {"【", "["}, {"】", "]"},
         {"「", "\""}, {"」", "\""}, {"（", "("}, {"）", ")"}}};
    for (const auto& [typed, meant] : punctuation) {
        if (text.starts_with(typed)) {
            return std::format("{} is full-width or typographic punctuation; type a plain {}", typed, meant);
        }
    }
    if (text.starts_with("\u3000") || text.starts_with("\u00a0")) {
        return "this is a full-width or non-breaking space; type a plain space";
    }
    return {};
}

} // namespace stillpoint
