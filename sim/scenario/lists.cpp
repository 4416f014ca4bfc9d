#include "sim/scenario/lists.hpp"

namespace stillpoint {
namespace {

bool needsEscape(char character) {
    return character == ',' || character == '\\';
}

} // namespace

std::string escapeItem(std::string_view item) {
    std::string escaped;
    for (const char character : item) {
        escaped += needsEscape(character) ? "\\" : "";
        escaped += character;
    }
    return escaped;
}

std::vector<std::string> itemsOf(std::string_view list) {
    std::vector<std::string> items(1);
    for (std::size_t at = 0; at < list.size(); ++at) {
        if (list[at] == ',') {
            items.emplace_back();
            continue;
        }
        at += list[at] == '\\' && at + 1 < list.size() && needsEscape(list[at + 1]) ? 1 : 0;
        items.back() += list[at];
    }
    std::erase(items, "");
    return items;
}

} // namespace stillpoint
