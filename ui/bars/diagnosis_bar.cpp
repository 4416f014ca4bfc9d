#include "ui/bars/diagnosis_bar.hpp"

#include "ui/bars/controls.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/narration.hpp"
#include "ui/text/wording.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace stillpoint {
namespace {

QString cureName(Cure::Kind kind) {
    switch (kind) {
    case Cure::Kind::StripMine: return Ui::tr("Strip-mine the loop");
    case Cure::Kind::ShortenStrips: return Ui::tr("Shorten the strips");
    case Cure::Kind::AddPoll: return Ui::tr("Add a poll");
    case Cure::Kind::PollExceptionEdges: return Ui::tr("Poll at throws");
    case Cure::Kind::PollOften: return Ui::tr("Poll more often");
    case Cure::Kind::StopInterpreterAnywhere: return Ui::tr("Stop the interpreter anywhere");
    case Cure::Kind::PreemptAnywhere: return Ui::tr("Preempt anywhere");
    case Cure::Kind::PlantTraps: return Ui::tr("Plant traps at once");
    case Cure::Kind::PollInstead: return Ui::tr("Poll instead");
    case Cure::Kind::InPieces: return Ui::tr("Do it in pieces");
    case Cure::Kind::LockMemory: return Ui::tr("Lock the heap in memory");
    case Cure::Kind::OwnCore: break;
    }
    return Ui::tr("Give it its own core");
}

} // namespace

DiagnosisBar::DiagnosisBar(Session& session)
    : session_{session}, text_{makeLabel("diagnosis")}, buttons_{new QHBoxLayout} {
    QHBoxLayout* row = makeRow(*this, "diagnosisBar", {14, 2, 6, 2});
    setFixedHeight(theme::scaled(38));
    QFont type = font();
    type.setPixelSize(theme::scaled(14));
    text_->setFont(type);
    text_->setTextFormat(Qt::RichText);
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    row->addWidget(text_, 1);
    row->addLayout(buttons_);
    connect(&session, &Session::restarted, this, &DiagnosisBar::restart);
    connect(&session, &Session::changed, this, &DiagnosisBar::refresh);
    restart();
    refresh();
}

void DiagnosisBar::restart() {
    examined_ = 0;
    worst_.reset();
    trial_.reset();
    hide();
}

void DiagnosisBar::refresh() {
    const Playback& playback = session_.playback();
    const std::optional<Pause>& current = session_.world().threads.pause;
    const std::int64_t reached = current ? current->number - (current->reached() ? 0 : 1) : 0;
    const std::deque<History::Entry>& pauses = playback.recording().history().pauses();
    const auto number = [](const History::Entry& entry) { return entry.pause.number; };
    for (auto entry = std::ranges::upper_bound(pauses, examined_, {}, number);
         entry != pauses.end() && number(*entry) <= reached; ++entry) {
        examined_ = number(*entry);
        const Arrival* last = entry->pause.reached() ? entry->pause.straggler() : nullptr;
        if (trial_ && !trial_->seen && examined_ >= trial_->before.pause) {
            trial_->seen = true;
            showTrial(*trial_, &entry->pause);
        } else if (last != nullptr) {
            consider({examined_, *last});
        }
    }
    if (current && session_.world().threads.waiting()) {
        examineWait(*current);
    }
    if (trial_ && !trial_->seen && playback.atEnd()) {
        trial_->seen = true;
        showTrial(*trial_, nullptr);
    }
}

// A safepoint may never be reached, so a very long wait is diagnosed while it lasts.
void DiagnosisBar::examineWait(const Pause& current) {
    const ThreadsState& state = session_.world().threads;
    const Time now = session_.playback().time();
    const Time veryLong = session_.playback().isLive() ? 300 * millisecond : 300;
    for (ThreadId thread = 0; thread < state.threads.size() && current.reaching(now) >= veryLong; ++thread) {
        if (state.isLate(thread) && (!worst_ || worst_->pause != current.number)) {
            consider({current.number, state.lateSoFar(thread, current, now), false});
        }
    }
}

void DiagnosisBar::consider(const Finding& finding) {
    const Arrival& late = finding.straggler;
    if (!trial_ && late.during.known() && late.delay != Delay::Unknown &&
        isLong(late, session_.tables().clock) && (!worst_ || late.after >= worst_->straggler.after)) {
        worst_ = finding;
        showFinding(finding);
    }
}

void DiagnosisBar::showFinding(const Finding& finding) {
    const RunTables& tables = session_.tables();
    const Arrival& late = finding.straggler;
    text_->setText(Ui::tr("Pause %1 waited %2 for %3 in %4(), line %5: %6.")
                       .arg(QString::number(finding.pause), waitOf(finding),
                            stressed(threadName(late.thread, tables)),
                            toQt(tables.methodName(late.during)).toHtmlEscaped(),
                            QString::number(tables.lineOf(late.during)), delayName(late.delay)));
    clearRow(*buttons_);
    for (const Cure& cure : curesFor(late, tables, session_.settings())) {
        QToolButton* button = makeButton(QString{"cure%1"}.arg(buttons_->count() + 1), cureName(cure.kind),
                                         [this, cure, finding] {
                                             rerun(session_.overrides() + cure.assignments, finding.pause,
                                                   Trial{cure.kind, finding, session_.overrides()});
                                         });
        button->setToolTip(Ui::tr("Runs the program again with this cure"));
        buttons_->addWidget(button);
    }
    setVisible(session_.lesson().shows(Pane::TimeToSafepoint));
}

QString DiagnosisBar::waitOf(const Finding& finding) const {
    const QString time = formatTime(finding.straggler.after, session_.tables().clock);
    return finding.arrived ? time : Ui::tr("over %1").arg(time);
}

void DiagnosisBar::showTrial(const Trial& trial, const Pause* after) {
    const ClockKind clock = session_.tables().clock;
    const QString name = "<b>" + cureName(trial.kind) + "</b>";
    const QString pause = QString::number(trial.before.pause);
    const QString before = waitOf(trial.before);
    if (after != nullptr) {
        text_->setText(Ui::tr("%1: pause %2 now waits %3. It was %4.")
                           .arg(name, pause, stressed(formatTime(after->reaching(), clock)), before));
    } else {
        text_->setText((trial.seen ? Ui::tr("%1: this run has no pause %2. It had waited %3.")
                                   : Ui::tr("%1: on the way to pause %2, which waited %3 before."))
                           .arg(name, pause, before));
    }
    clearRow(*buttons_);
    buttons_->addWidget(makeButton("undoCure", Ui::tr("Undo"), [this, trial] {
        rerun(trial.overridesBefore, trial.before.pause, std::nullopt);
    }));
    show();
}

void DiagnosisBar::rerun(Assignments overrides, std::int64_t pause, std::optional<Trial> trial) {
    if (!session_.setOverrides(std::move(overrides))) {
        return;
    }
    trial_ = std::move(trial);
    if (trial_) {
        showTrial(*trial_, nullptr);
    }
    if (!session_.playback().isLive()) {
        session_.goToPause(pause);
    }
}

} // namespace stillpoint
