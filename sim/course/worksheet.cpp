#include "sim/course/worksheet.hpp"

#include <boost/algorithm/string.hpp>

#include <charconv>

namespace stillpoint {

bool Worksheet::isRight(const Cell& cell, const std::string& typed) {
    const std::string text = boost::trim_copy(typed, std::locale::classic());
    if (!cell.answer) {
        return std::ranges::any_of(std::array{"-", "--", "–", "—", "——", "−", "/", "x", "×", "none", "无"},
                                   [&](std::string_view dash) { return sameWord(text, dash); });
    }
    std::string_view digits = text;
    digits.remove_prefix(digits.starts_with('@') ? 1 : 0);
    const bool hex = sameWord(digits.substr(0, 2), "0x");
    digits.remove_prefix(hex ? 2 : 0);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, hex ? 16 : 10);
    return error == std::errc{} && end == digits.end() && number == cell.answer;
}

std::vector<const Worksheet::Cell*> Worksheet::wrongCells(const Answers& answers) const {
    std::vector<const Cell*> wrong;
    for (const Cell& cell : cells) {
        if (const auto typed = answers.find(keyOf(cell));
            typed == answers.end() || !isRight(cell, typed->second)) {
            wrong.push_back(&cell);
        }
    }
    return wrong;
}

std::vector<std::pair<std::string, ObjectId>> Worksheet::fieldsOf(ObjectId object) const {
    const ObjectView& view = heapBefore().objects.at(object);
    std::vector<std::pair<std::string, ObjectId>> fields;
    for (const Field& field : heapBefore().classOf(view).fields) {
        if (const auto target = view.references.find(field.offset); target != view.references.end()) {
            fields.emplace_back(field.name, target->second);
        }
    }
    return fields;
}

std::vector<Worksheet::Referrer> Worksheet::referrersOf(ObjectId object) const {
    std::vector<Referrer> referrers;
    for (const Row& row : rows) {
        if (row.root && row.object == object) {
            referrers.push_back({&row});
        }
    }
    for (const Row& row : rows) {
        for (const auto& [field, target] : fieldsOf(row.object)) {
            if (!row.root && target == object) {
                referrers.push_back({&row, field});
            }
        }
    }
    return referrers;
}

std::int64_t Worksheet::placeOf(ObjectId object) const {
    const std::vector<ObjectId>& reached = heapAfter().work.reached;
    const auto found = std::ranges::find(reached, object);
    return found != reached.end() ? found - reached.begin() + 1 : 0;
}

TraceOrder Worksheet::order() const {
    const TraceOrder order = tables->collector.order;
    return order == TraceOrder::Usual && heapBefore().isCollecting(Technique::Copying)
               ? TraceOrder::BreadthFirst
               : order;
}

Worksheet::Referrer Worksheet::finderOf(ObjectId object) const {
    const bool depthFirst = order() == TraceOrder::DepthFirst;
    const auto rank = [&](const Referrer& referrer) -> std::pair<int, std::int64_t> {
        const ObjectId holder = referrer.row->object;
        const std::int64_t place = placeOf(holder);
        if (referrer.row->root) {
            return {1, 0};
        }
        if (place == 0) { // an old object on a dirty card, or else garbage
            return {heapAfter().find(holder) != nullptr ? 2 : 4, 0};
        }
        if (place > placeOf(object)) {
            return {4, 0};
        }
        // Depth first, it is the holder that the trace went into last. Otherwise, the one that it scanned first.
        return depthFirst
                   ? std::pair<int, std::int64_t>{0, -place}
                   : std::pair<int, std::int64_t>{3, std::ranges::find(scanned, holder) - scanned.begin()};
    };
    const std::vector<Referrer> referrers = referrersOf(object);
    return referrers.empty() ? Referrer{} : std::ranges::min(referrers, {}, rank);
}

} // namespace stillpoint
