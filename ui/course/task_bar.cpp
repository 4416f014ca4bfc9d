#include "ui/course/task_bar.hpp"

#include "ui/bars/controls.hpp"
#include "ui/course/worksheet_dialog.hpp"
#include "ui/dialogs/exporting.hpp"
#include "ui/later.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/language.hpp"

#include <QInputDialog>

namespace stillpoint {

namespace {

QString tick(bool met, const QString& text) {
    return QString{"<span style='color:%1'><b>%2</b></span>&nbsp;%3"}.arg(
        (met ? theme::native : theme::late).name(), met ? "✓" : "✗", text.toHtmlEscaped());
}

QString describePart(const Judgement::Part& part) {
    QStringList wanted;
    QStringList actual;
    for (const Finding& finding : part.findings) {
        wanted << toQt(finding.what) + ": " + toQt(finding.expected);
        actual << toQt(finding.actual);
    }
    const QString label = part.label.empty() ? wanted.join(", ") : toQt(part.label);
    return tick(part.isMet(),
                actual.empty() ? label : Ui::tr("%1 (now: %2)").arg(label, actual.join(", ").left(60)));
}

QString describeMeans(const std::string& means) {
    if (means == "schedule") {
        return Ui::tr("moving or freezing threads");
    }
    return means == "collect" ? Ui::tr("requesting a collection") : Ui::tr("changing %1").arg(toQt(means));
}

} // namespace

TaskBar::TaskBar(QWidget* parent, Session& session, Preferences& preferences)
    : QWidget{parent}, session_{session}, preferences_{preferences}, task_{makeLabel("task")},
      verdict_{makeLabel("verdict")},
      hint_{makeButton(
          "hint", Ui::tr("Hint"),
          [this] { Q_EMIT session_.noted(toQt(session_.lesson().challenge.value_or(Challenge{}).hint)); })},
      save_{makeButton("saveSolution", Ui::tr("Save the solution…"), [this] { save(); })},
      fillIn_{makeButton("fillIn", Ui::tr("Fill in the worksheet…"), [this] { openWorksheet(); })} {
    QHBoxLayout* row = makeRow(*this, "taskBar", {16, 6, 8, 6});
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    for (QLabel* label : {task_, verdict_}) {
        QFont type = theme::font(Font::Body);
        type.setPixelSize(theme::scaled(label == task_ ? 15 : 14));
        label->setFont(type);
        label->setWordWrap(true);
        words->addWidget(label);
    }
    verdict_->setTextFormat(Qt::RichText);
    row->addLayout(words, 1);
    for (QToolButton* button : {hint_, save_, fillIn_}) {
        row->addWidget(button);
    }
    connect(&session, &Session::restarted, this, &TaskBar::restart);
    connect(&session, &Session::opened, this, [this] { delete worksheet_; });
    connect(&session, &Session::solutionOpened, this, [this](const Solution& solution) {
        if (session_.lesson().worksheet) {
            openWorksheet();
            worksheet_->restore(solution);
        }
    });
    restart();
}

Solution TaskBar::solutionSoFar() const {
    return Solution::of(session_.scenario(), session_.overrides(), session_.playback().setup());
}

void TaskBar::restart() {
    *std::exchange(stale_, std::make_shared<std::atomic<bool>>()) = true;
    const std::optional<Challenge>& challenge = session_.lesson().challenge;
    setHidden(!challenge && !session_.lesson().worksheet);
    hint_->setVisible(challenge && !challenge->hint.empty());
    save_->setVisible(challenge.has_value());
    verdict_->setVisible(challenge.has_value());
    fillIn_->setVisible(!challenge);
    if (!challenge) {
        task_->setText(
            Ui::tr("This is a worksheet: work the collection out by hand, and have your answers checked."));
        return;
    }
    task_->setText(toQt(challenge->task));
    verdict_->setText(Ui::tr("Checking…"));
    const Solution solution = solutionSoFar();
    const auto judging = [scenario = session_.scenario(), wanted = *challenge, solution,
                          stale = stale_]() -> std::variant<Judgement, std::string> {
        try {
            return judge(scenario, wanted, solution, stale.get());
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    };
    later(this, judging,
          [this, wanted = *challenge, moves = solution.moves.size(),
           stale = stale_](const std::variant<Judgement, std::string>& outcome) {
              if (const auto* judgement = std::get_if<Judgement>(&outcome); !*stale) {
                  judgement != nullptr ? showJudgement(*judgement, wanted, moves)
                                       : verdict_->setText(tick(false, toQt(std::get<std::string>(outcome))));
              }
          });
}

void TaskBar::showJudgement(const Judgement& judgement, const Challenge& challenge, std::size_t moves) {
    QStringList parts;
    if (judgement.solved()) {
        parts << "<b>" + Ui::tr("Solved.") + "</b>";
    }
    for (const std::string& means : judgement.forbidden) {
        parts << tick(
            false,
            Ui::tr("This challenge does not allow %1. Ctrl+Z takes it back.").arg(describeMeans(means)));
    }
    if (judgement.timedOut) {
        parts << tick(false, Ui::tr("The run does not end. Is a thread still frozen?"));
    }
    for (const Judgement::Part& part : judgement.parts) {
        parts << describePart(part);
    }
    if (challenge.mostMoves != never && judgement.forbidden.empty()) {
        parts << tick(!judgement.tooManyMoves,
                      Ui::tr("Moves: %1 of at most %2").arg(moves).arg(challenge.mostMoves));
    }
    verdict_->setText(parts.join(" &nbsp;&nbsp; "));
}

void TaskBar::save() {
    auto* dialog = new QInputDialog{this};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Save the solution"));
    dialog->setLabelText(Ui::tr("Your name"));
    dialog->setTextValue(preferences_["student"].toString());
    connect(
        dialog, &QInputDialog::textValueSelected, this,
        [this](const QString& name) {
            preferences_.set("student", name);
            Solution solution = solutionSoFar();
            solution.student = name.simplified().toStdString();
            saveSolution(window(), solution, [&session = session_](const QString& news, bool failed) {
                Q_EMIT(failed ? session.failed(news) : session.noted(news));
            });
        },
        Qt::QueuedConnection);
    dialog->open();
}

void TaskBar::openWorksheet() {
    if (worksheet_.isNull()) {
        worksheet_ = new WorksheetDialog{this, session_, preferences_,
                                         [this](const QString& reason) { task_->setText(reason); }};
    }
    worksheet_->show();
    worksheet_->raise();
    worksheet_->activateWindow();
}

void saveSolution(QWidget* parent, const Solution& solution,
                  const std::function<void(const QString&, bool)>& tell) {
    const QString student =
        toQt(solution.student).replace(QRegularExpression{R"([\s/\\:*?"<>|]+)"}, "-").left(60);
    const QString name = QFileInfo{toQt(solution.scenario.name)}.completeBaseName() + "-" +
                         (student.isEmpty() ? "solution" : student);
    askForFile(parent, Ui::tr("Save the solution"), QFileDialog::AcceptSave, {"JSON (*.json)"},
               name + ".json", [solution, tell](const QString& path) {
                   const QString error = writeWhole(path, [&](QIODevice& file) {
                       file.write(QByteArray::fromStdString(solution.write()));
                   });
                   tell(error.isEmpty() ? Ui::tr("Written: %1").arg(path) : error, !error.isEmpty());
               });
}

} // namespace stillpoint
