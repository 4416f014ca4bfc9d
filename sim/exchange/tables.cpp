#include "sim/exchange/tables.hpp"

#include "sim/exchange/plain_text.hpp"
#include "sim/scenario/bad_input.hpp"

#include <nlohmann/json.hpp>

namespace stillpoint {

namespace {

class CsvTable {
public:
    /// The first column numbers the safepoints or the collections, and the last is the unit of time.
    CsvTable(const std::string& numbered, std::vector<std::string> keys, std::string unit)
        : text{std::string{csvStart} + numbered + "," + joined(keys, ",") + ",unit\r\n"},
          keys_{std::move(keys)}, unit_{std::move(unit)} {}

    void add(std::size_t number, const nlohmann::json& row) {
        text += std::to_string(number) + ",";
        for (const std::string& key : keys_) {
            nlohmann::json cell = row.value(key, nlohmann::json{});
            if (cell.is_object()) {
                cell = cell.value("thread", nlohmann::json{});
            }
            if (!cell.is_null()) {
                text += cell.is_string() ? csvCell(cell) : cell.dump();
            }
            text += ",";
        }
        text += unit_ + "\r\n";
    }

    std::string text;

private:
    std::vector<std::string> keys_;
    std::string unit_;
};

} // namespace

std::array<std::string, 3> tablesOf(const std::string& report) {
    const nlohmann::json run = nlohmann::json::parse(report);
    const std::string unit = run.at("unit");
    CsvTable safepoints{"safepoint", {"operation", "cause", "at", "reaching", "total", "straggler"}, unit};
    CsvTable arrivals{"safepoint", {"thread", "after", "held", "state", "by", "method", "line"}, unit};
    CsvTable collections{"collection", {"kind", "technique", "at", "pause", "usedBefore", "usedAfter"}, unit};
    for (std::size_t number = 0; const nlohmann::json& safepoint : run.at("safepoints")) {
        safepoints.add(++number, safepoint);
        for (const nlohmann::json& arrival : safepoint.value("arrivals", nlohmann::json::array())) {
            arrivals.add(number, arrival);
        }
    }
    for (std::size_t number = 0; const nlohmann::json& collection : run.at("collections")) {
        collections.add(++number, collection);
    }
    return {std::move(safepoints.text), std::move(arrivals.text), std::move(collections.text)};
}

} // namespace stillpoint
