// What `grade` writes.
#pragma once

#include "sim/scenario/quantities.hpp"

#include <array>

namespace stillpoint {

struct Grade {
    enum class Verdict : std::uint8_t { Correct, Wrong, Invalid, TimedOut };

    std::string file;
    std::string student;
    Verdict verdict = Verdict::Invalid;
    std::int64_t score = 0;
    std::int64_t outOf = 0; ///< 0 if it could not be marked
    std::string detail;

    /// To pass it from one process to another.
    [[nodiscard]] std::string packed() const;
    static Grade unpacked(const std::string& text);
};

/// For a spreadsheet, in which no cell can then be taken for a formula.
[[nodiscard]] std::string gradesAsCsv(const std::vector<Grade>& grades);
[[nodiscard]] std::string gradesAsJson(const std::vector<Grade>& grades);
/// For a terminal.
[[nodiscard]] std::string describeGrade(const Grade& grade);
[[nodiscard]] std::string summaryOf(const std::vector<Grade>& grades);

} // namespace stillpoint
