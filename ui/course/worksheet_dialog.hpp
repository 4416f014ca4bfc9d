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
    /// `onShown` gets the reason for a cell's answer, when the window has gone to that cell's moment.
    WorksheetDialog(QWidget* parent, Session& session, Preferences& preferences,
                    std::function<void(const QString&)> onShown);

    /// Takes its name and its answers.
    void restore(const Solution& solution);

private:
    void deal();
    void fitToSheet();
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
    std::function<void(const QString&)> onShown_;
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
