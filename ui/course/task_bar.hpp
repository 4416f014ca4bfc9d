#pragma once

#include "sim/course/challenge.hpp"
#include "ui/preferences.hpp"
#include "ui/session.hpp"

#include <QPointer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace stillpoint {

class WorksheetDialog;

/// For a challenge: the task, and how the user's choices so far would be judged. For a worksheet: the way to it.
/// It hides for any other scenario.
class TaskBar final : public QWidget {
public:
    TaskBar(QWidget* parent, Session& session, Preferences& preferences);
    ~TaskBar() override { *stale_ = true; }

private:
    void restart();
    void showJudgement(const Judgement& judgement, const Challenge& challenge, std::size_t moves);
    void save();
    void openWorksheet();
    [[nodiscard]] Solution solutionSoFar() const;

    Session& session_;
    Preferences& preferences_;
    QLabel* task_;
    QLabel* verdict_;
    QToolButton* hint_;
    QToolButton* save_;
    QToolButton* fillIn_;
    QPointer<WorksheetDialog> worksheet_;
    /// Set once the judging that is under way is of no more use.
    std::shared_ptr<std::atomic<bool>> stale_ = std::make_shared<std::atomic<bool>>();
};

/// Asks where, and says what came of it.
void saveSolution(QWidget* parent, const Solution& solution,
                  const std::function<void(const QString& news, bool failed)>& tell);

} // namespace stillpoint
