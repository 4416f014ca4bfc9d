#include "ui/bars/transport_bar.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "ui/bars/controls.hpp"
#include "ui/bars/steering_menu.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/wording.hpp"

#include <QComboBox>
#include <QShortcut>
#include <QSlider>

namespace stillpoint {
namespace {

constexpr int scrubberSteps = 10'000;

QSlider* makeSlider(const QString& objectName, const QString& name, int most) {
    auto* slider = new QSlider{Qt::Horizontal};
    slider->setObjectName(objectName);
    slider->setAccessibleName(name);
    slider->setToolTip(name);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(0, most);
    slider->setPageStep(most / 10);
    return slider;
}

} // namespace

TransportBar::TransportBar(Session& session, QMenu* steering)
    : session_{session}, steering_{steering},
      back_{makeButton(
          "back", Ui::tr("Step back (Left)"), [&session] { session.stepBack(); }, "back")},
      play_{makeButton(
          "play", Ui::tr("Play or pause (Space)"), [&session] { session.togglePlay(); }, "play")},
      forward_{makeButton(
          "forward", Ui::tr("Step forward (Right)"), [&session] { session.stepForward(); }, "forward")},
      stepPause_{makeButton("stepPause", Ui::tr("Step through a pause"),
                            [&session] { session.stepThroughPause(); })},
      requestGc_{makeButton("requestGc", Ui::tr("Request GC"), [&session] { session.requestCollection(); })},
      steer_{makeButton(
          "steer", Ui::tr("Steer the run, and set breakpoints"), [] {}, "steer")},
      wholeLog_{makeButton("wholeLog", Ui::tr("The whole log"), [&session] { session.goToEnd(); })},
      scrubber_{makeSlider("scrubber", Ui::tr("Position in the run"), scrubberSteps)},
      speed_{makeSlider("speed", Ui::tr("Speed"), 100)}, timeLabel_{makeLabel("timeLabel")},
      speedLabel_{makeLabel("speedLabel")}, runControls_{makeRunControls()}, rounds_{new QWidget} {
    QHBoxLayout* row = makeRow(*this, "transportBar", {12, 8, 12, 8});
    QToolButton* reset =
        makeButton("reset", Ui::tr("Reset (Home)"), [&session] { session.reset(); }, "reset");

    for (QToolButton* button : {reset, back_, play_, forward_}) {
        row->addWidget(button);
    }
    makeRow(*rounds_, "rounds", {10, 0, 0, 0});
    row->addWidget(runControls_, 1);
    row->addWidget(rounds_, 1);

    connect(&session, &Session::restarted, this, &TransportBar::makeRoundButtons);
    connect(&session, &Session::changed, this, &TransportBar::refresh);
    makeRoundButtons();
    refresh();
}

QWidget* TransportBar::makeRunControls() {
    auto* controls = new QWidget;
    QHBoxLayout* row = makeRow(*controls, "runControls", {});
    auto* step = new QComboBox;
    step->setObjectName("step");
    step->setAccessibleName(Ui::tr("Size of a step"));
    step->setFocusPolicy(Qt::TabFocus);
    step->addItems({Ui::tr("By tick"), Ui::tr("By instruction"), Ui::tr("By event"), Ui::tr("By object"),
                    Ui::tr("By phase"), Ui::tr("By pause"), Ui::tr("By caption")});
    steer_->setMenu(steering_);
    steer_->setPopupMode(QToolButton::InstantPopup);
    step->setCurrentIndex(static_cast<int>(session_.step()));
    connect(step, &QComboBox::activated, this,
            [this](int index) { session_.setStep(static_cast<Playback::Step>(index)); });

    // The range is held still during a drag, although a live run goes on growing.
    connect(scrubber_, &QSlider::actionTriggered, this, [this] {
        const auto [from, to] = scrubbing_;
        session_.seek(from + std::llround(static_cast<double>(to - from) * scrubber_->sliderPosition() /
                                          scrubberSteps));
    });
    connect(speed_, &QSlider::valueChanged, &session_, &Session::setSpeed);
    speed_->setFixedWidth(72);
    timeLabel_->setMinimumWidth(66);
    speedLabel_->setMinimumWidth(76);

    row->addWidget(step);
    row->addSpacing(4);
    row->addWidget(stepPause_);
    row->addWidget(requestGc_);
    row->addWidget(steer_);
    row->addWidget(wholeLog_);
    row->addSpacing(6);
    row->addWidget(scrubber_, 1);
    row->addSpacing(4);
    row->addWidget(timeLabel_);
    row->addWidget(speed_);
    row->addSpacing(4);
    row->addWidget(speedLabel_);
    return controls;
}

void TransportBar::makeRoundButtons() {
    auto* row = static_cast<QHBoxLayout*>(rounds_->layout());
    clearRow(*row);
    const std::vector<Variant>& rounds = session_.lesson().rounds;
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        const QString text =
            Ui::tr("Round %1: %2").arg(QString::number(index + 1), toQt(rounds[index].title));
        QToolButton* button =
            makeButton(QString{"round%1"}.arg(index + 1), text, [this, index] { session_.setRound(index); });
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(index == session_.round());
        row->addWidget(button);
    }
    row->addStretch();
}

std::pair<Time, Time> TransportBar::scrubRange() const {
    const Recording& recording = session_.playback().recording();
    if (const auto& stored = session_.playback().setup().stored) {
        return {session_.log() != nullptr ? session_.log()->start() : 0,
                std::max<Time>(stored->duration(), 1)};
    }
    // A stepped run has not been run any further than it was looked at, so leave room to go on.
    const Time ahead =
        recording.finished() || session_.playback().isLive() ? 0 : 100 - (recording.completeUntil() % 100);
    return {session_.playback().isLive() ? recording.earliest() : 0,
            std::max(recording.completeUntil() + ahead, recording.earliest() + 1)};
}

void TransportBar::refresh() {
    const Playback& playback = session_.playback();
    const bool comparing = session_.comparing();
    runControls_->setVisible(!comparing);
    rounds_->setVisible(comparing);
    play_->setVisible(!comparing);
    back_->setEnabled(comparing ? session_.round() > 0 : playback.position() > 0);
    forward_->setEnabled(comparing ? session_.round() + 1 < session_.lesson().rounds.size()
                                   : !playback.atEnd());
    requestGc_->setEnabled(!playback.atEnd() &&
                           !(playback.isLive() && (playback.isStored() || playback.recording().finished())));
    requestGc_->setVisible(session_.log() == nullptr);
    steer_->setVisible(session_.log() == nullptr);
    wholeLog_->setVisible(session_.log() != nullptr);
    wholeLog_->setEnabled(!playback.atEnd());
    if (const bool busy = session_.busy(); play_->property("busy") != busy) {
        play_->setProperty("busy", busy);
        play_->setIcon(theme::icon(busy ? "pause" : "play", theme::card));
    }

    if (!scrubber_->isSliderDown()) {
        const auto [from, to] = scrubbing_ = scrubRange();
        scrubber_->setValue(static_cast<int>(static_cast<double>(playback.time() - from) * scrubberSteps /
                                             static_cast<double>(to - from)));
    }
    timeLabel_->setText(playback.isLive()
                            ? formatAxisTime(playback.time(), 100 * millisecond, ClockKind::Live)
                            : Ui::tr("tick %1").arg(playback.time()));
    const QSignalBlocker quiet{speed_};
    speed_->setValue(session_.speed());
    if (playback.isLive()) {
        speedLabel_->setText(session_.slowdown() == 1 ? Ui::tr("real time")
                                                      : Ui::tr("1/%1 speed").arg(session_.slowdown()));
    } else {
        speedLabel_->setText(
            Ui::tr("%1 ticks/s")
                .arg(session_.ticksPerSecond(), 0, 'f', session_.ticksPerSecond() < 10 ? 1 : 0));
    }
}

} // namespace stillpoint
