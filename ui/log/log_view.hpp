#pragma once

#include "ui/session.hpp"

#include <QWidget>

class QVBoxLayout;

namespace stillpoint {

/// The panes that a JVM's log has data for: a run's timeline and plot, its tables, and what it shows to be wrong.
class LogView final : public QWidget {
public:
    explicit LogView(Session& session);

    /// Has the pane with the keyboard fill the view, or else brings the others back.
    void toggleMaximised();
    [[nodiscard]] bool isMaximised() const { return maximised_; }
    /// The pane that has the keyboard, or else the timeline.
    [[nodiscard]] QWidget* current() const;

private:
    void listFindings();

    Session& session_;
    std::array<QWidget*, 4> panes_;
    std::array<QWidget*, 2> rows_{};
    QVBoxLayout* findings_;
    bool maximised_ = false;
};

} // namespace stillpoint
