#pragma once

#include "ui/session.hpp"

#include <QWidget>

class QLabel;
class QMenu;
class QSlider;
class QToolButton;

namespace stillpoint {

/// Moves the cursor: play, step, scrub and speed. In Compare, it turns the rounds.
class TransportBar final : public QWidget {
public:
    TransportBar(Session& session, QMenu* steering);

private:
    QWidget* makeRunControls();
    void makeRoundButtons();
    void refresh();
    /// The stretch of time that the scrubber covers.
    [[nodiscard]] std::pair<Time, Time> scrubRange() const;

    Session& session_;
    QMenu* steering_;
    QToolButton* back_;
    QToolButton* play_;
    QToolButton* forward_;
    QToolButton* stepPause_;
    QToolButton* requestGc_;
    QToolButton* steer_;
    QToolButton* wholeLog_;
    QSlider* scrubber_;
    QSlider* speed_;
    QLabel* timeLabel_;
    QLabel* speedLabel_;
    QWidget* runControls_;
    QWidget* rounds_;
    std::pair<Time, Time> scrubbing_;
};

} // namespace stillpoint
