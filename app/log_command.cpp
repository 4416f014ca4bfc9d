#include "app/progress_bar.hpp"
#include "app/report_files.hpp"
#include "sim/exchange/log/log_file.hpp"
#include "sim/exchange/log/log_summary.hpp"
#include "sim/exchange/report.hpp"

#include <iostream>

namespace stillpoint {

int logCommand(const Arguments& arguments) {
    ReportFiles reports{arguments};
    const PauseLog log = readLogFile(arguments.file, ProgressBar{}.listener());
    if (log.unreadable > 0) {
        std::cerr << "warning: " << describeUnreadable(log) << '\n';
    }
    requirePauses(log, arguments.file);
    std::cout << summaryOf(log);
    if (reports.wanted()) {
        reports.commit(reportOf(log));
    }
    return 0;
}

} // namespace stillpoint
