#pragma once

#include "ui/session.hpp"

#include <QWidget>

class QComboBox;
class QMenu;
class QToolButton;

namespace stillpoint {

/// What is being run, and how: the clock, the suspension mode, the model, and Compare.
class TopBar final : public QWidget {
public:
    TopBar(Session& session, QMenu* menu);

private:
    /// Voluntary or preemptive: a click chooses the family, and its menu chooses within it.
    struct Family {
        std::array<SuspensionMode, 2> modes;
        SuspensionMode chosen;
        QToolButton* button = nullptr;
    };

    QToolButton* makeFamilyButton(const QString& objectName, Family& family);
    void refresh();
    void paintEvent(QPaintEvent* event) override;

    Session& session_;
    QWidget* titleRoom_;
    std::array<QToolButton*, 2> clocks_{};
    Family voluntary_{{SuspensionMode::PollPage, SuspensionMode::PollFlag}, SuspensionMode::PollPage};
    Family preemptive_{{SuspensionMode::Preempt, SuspensionMode::PreemptAnywhere}, SuspensionMode::Preempt};
    QComboBox* collector_;
    QComboBox* model_;
    QToolButton* compare_;
    QList<QAction*> ofProgram_; ///< the comparisons that need something to run
    QAction* hotSpot_ = nullptr;
};

} // namespace stillpoint
