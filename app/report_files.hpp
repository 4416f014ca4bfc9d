#pragma once

#include "app/commands.hpp"
#include "app/output_file.hpp"

namespace stillpoint {

/// The files that `--report` and `--csv` ask for.
class ReportFiles {
public:
    explicit ReportFiles(const Arguments& arguments);

    [[nodiscard]] bool wanted() const { return report_ || !tables_.empty(); }
    void commit(const std::string& report);

private:
    std::optional<OutputFile> report_;
    std::vector<OutputFile> tables_;
};

} // namespace stillpoint
