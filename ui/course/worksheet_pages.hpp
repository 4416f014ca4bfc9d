#pragma once

#include "sim/course/worksheet.hpp"

#include <QPainter>
#include <QPdfWriter>

namespace stillpoint {

/// A PDF with a sheet of A4 for each student: blank, or as the key.
class WorksheetPages {
public:
    WorksheetPages(QIODevice& device, QString title, bool withAnswers);

    void addPage(const Worksheet& sheet, const QString& student);

private:
    QString title_;
    bool withAnswers_;
    QPdfWriter pdf_;
    QPainter painter_;
};

} // namespace stillpoint
