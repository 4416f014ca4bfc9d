#pragma once

#include "sim/course/worksheet.hpp"
#include "ui/preferences.hpp"
#include "ui/session.hpp"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace stillpoint {

/// A worksheet to fill in. The answers are remembered as they are typed, for each scenario and student.
class WorksheetDialog final : public QDialog {
public:
    WorksheetDialog(QWidget* parent, Session& session, Preferences& preferences);

    /// Takes its name and its answers.
    void restore(const Solution& solution);

private:
    void deal();
    void fillTable(const Answers& answers);
    void remember();
    void check();
    void showMe();
    void save();
    [[nodiscard]] Answers answers() const;
    [[nodiscard]] QString key() const;
    bool eventFilter(QObject* watched, QEvent* event) override;

    Session& session_;
    Preferences& preferences_;
    QString student_;
    std::unique_ptr<Worksheet> sheet_;
    const Worksheet::Cell* firstWrong_ = nullptr;
    QLineEdit* name_;
    QWidget* figure_;
    QLabel* rules_;
    QTableWidget* table_;
    QLabel* feedback_;
};

} // namespace stillpoint
