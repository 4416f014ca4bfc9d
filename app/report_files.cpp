#include "app/report_files.hpp"

#include "sim/exchange/tables.hpp"

#include <format>

namespace stillpoint {

ReportFiles::ReportFiles(const Arguments& arguments) {
    if (!arguments.report.empty()) {
        report_.emplace(arguments.report, arguments.file);
    }
    if (std::string stem = arguments.csv; !stem.empty()) {
        stem.resize(stem.size() - (stem.ends_with(".csv") ? 4 : 0));
        for (const std::string_view name : tableNames) {
            tables_.emplace_back(std::format("{}-{}.csv", stem, name), arguments.file);
        }
    }
}

void ReportFiles::commit(const std::string& report) {
    if (report_) {
        report_->commit(report);
    }
    if (!tables_.empty()) {
        for (auto table = tables_.begin(); const std::string& text : tablesOf(report)) {
            (table++)->commit(text);
        }
    }
}

} // namespace stillpoint
