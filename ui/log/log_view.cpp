#include "ui/log/log_view.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "ui/bars/controls.hpp"
#include "ui/log/log_tables.hpp"
#include "ui/panes/safepoint_pane.hpp"
#include "ui/panes/threads_pane.hpp"
#include "ui/text/narration.hpp"
#include "ui/text/wording.hpp"

#include <QVBoxLayout>

namespace stillpoint {

namespace {

QString findingText(const LogFinding& finding, const LoggedRun& log) {
    const QString count = QString::number(finding.count);
    switch (finding.kind) {
    case LogFinding::Kind::LongWait:
        return Ui::tr("%1: %2 at worst, and 10 ms or more in %3 of %4.")
                   .arg(stressed(Ui::tr("A long time to safepoint")),
                        formatTime(finding.wait, ClockKind::Live), count, QString::number(log.pauses())) +
               " " +
               (finding.straggler.empty()
                    ? Ui::tr(
                          "The log does not say which thread was late; with -XX:+SafepointTimeout it would.")
                    : Ui::tr("The log names %1 as late.").arg(stressed(toQt(finding.straggler))));
    case LogFinding::Kind::RevocationStorm:
        return Ui::tr("%1: %2 safepoints revoked a lock's bias within a second.")
            .arg(stressed(Ui::tr("A storm of revocations")), count);
    case LogFinding::Kind::FullAfterFull: break;
    }
    return Ui::tr("%1: %2 in a row, as when a heap is nearly full of live objects.")
        .arg(stressed(Ui::tr("Back-to-back full collections")), count);
}

/// The pause that the line is part of.
std::size_t pauseOnLine(std::int64_t line, const LoggedRun& log) {
    const auto all = std::views::iota(std::size_t{0}, log.pauses());
    const auto found =
        std::ranges::lower_bound(all, line, {}, [&](std::size_t index) { return log.pause(index).line; });
    return found != all.end() ? *found : all.back();
}

} // namespace

LogView::LogView(Session& session)
    : session_{session}, panes_{new ThreadsPane{session}, new SafepointPane{session},
                                new LoggedOperations{session}, new WorstPauses{session}},
      findings_{new QVBoxLayout} {
    setObjectName("logView");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        auto* row = new QHBoxLayout{rows_[index] = new QWidget};
        row->setContentsMargins({});
        row->setSpacing(10);
        row->addWidget(panes_[2 * index], index == 0 ? 68 : 50);
        row->addWidget(panes_[(2 * index) + 1], index == 0 ? 32 : 50);
        column->addWidget(rows_[index], index == 0 ? 44 : 56);
    }
    findings_->setSpacing(6);
    column->addLayout(findings_);
    connect(&session, &Session::opened, this, &LogView::listFindings);
    listFindings();
}

void LogView::listFindings() {
    clearRow(*findings_);
    const LoggedRun* log = session_.log();
    for (const LogFinding& finding :
         log != nullptr ? std::span{log->digest.findings} : std::span<const LogFinding>{}) {
        auto* bar = new QWidget;
        QHBoxLayout* row = makeRow(*bar, "diagnosisBar", {14, 2, 6, 2});
        QLabel* text = makeLabel("finding");
        QFont type = font();
        type.setPixelSize(theme::scaled(14));
        text->setFont(type);
        text->setTextFormat(Qt::RichText);
        text->setWordWrap(true);
        text->setText(findingText(finding, *log));
        row->addWidget(text, 1);
        row->addWidget(
            makeButton("showFinding", Ui::tr("Show line %1").arg(finding.line),
                       [this, pause = pauseOnLine(finding.line, *log)] { session_.goToLogged(pause); }));
        const Lesson lesson =
            std::ranges::find(bundledLessons(), finding.lesson, &BundledLesson::name)->read();
        QToolButton* button =
            makeButton("openLesson", Ui::tr("Open the lesson"),
                       [&shown = session_, name = finding.lesson] { shown.open(std::string{name}); });
        button->setToolTip(toQt(lesson.title));
        row->addWidget(button);
        findings_->addWidget(bar);
    }
}

QWidget* LogView::current() const {
    const auto* const focused = std::ranges::find_if(panes_, &QWidget::hasFocus);
    return focused != panes_.end() ? *focused : panes_.front();
}

void LogView::toggleMaximised() {
    const QWidget* only = current();
    maximised_ = !maximised_;
    for (QWidget* pane : panes_) {
        pane->setVisible(!maximised_ || pane == only);
    }
    for (QWidget* row : rows_) {
        row->setVisible(!maximised_ || row == only->parentWidget());
    }
}

} // namespace stillpoint
