#pragma once

#include "sim/course/solution.hpp"

#include <QString>

namespace stillpoint {

/// The same however the name is spaced or capitalised, and whichever input method typed it.
[[nodiscard]] QString identityOfStudent(const QString& name);

/// Whether the worksheet differs from student to student.
[[nodiscard]] bool dealsByName(const Lesson& lesson);
/// The settings that give this student their heap.
[[nodiscard]] Assignments dealFor(const Lesson& lesson, const QString& student);

/// With full-width digits and the like made plain.
[[nodiscard]] Answers normalised(Answers answers);

} // namespace stillpoint
