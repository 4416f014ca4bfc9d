// A worksheet in words.
#pragma once

#include "sim/course/worksheet.hpp"

#include <QStringList>

namespace stillpoint {

[[nodiscard]] QString headingOf(const Worksheet::Column& column);
[[nodiscard]] QString labelOf(const Worksheet::Row& row, const Worksheet& sheet);
[[nodiscard]] QString answerOf(const Worksheet::Cell& cell);
/// All that a student needs to know, beyond the picture, to fill it in.
[[nodiscard]] QStringList rulesOf(const Worksheet& sheet);
/// Which cell it is, what belongs there, and why.
[[nodiscard]] QString explain(const Worksheet::Cell& cell, const Worksheet& sheet);

} // namespace stillpoint
