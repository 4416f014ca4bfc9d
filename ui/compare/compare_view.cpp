#include "ui/compare/compare_view.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "sim/runner/background.hpp"
#include "sim/runner/caveats.hpp"
#include "sim/runner/heap_figures.hpp"
#include "ui/bars/controls.hpp"
#include "ui/compare/lanes_panel.hpp"
#include "ui/compare/scoreboard.hpp"
#include "ui/compare/trade_off_panel.hpp"
#include "ui/compare/waits_panel.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/narration.hpp"
#include "ui/text/wording.hpp"

#include <QLabel>
#include <QVBoxLayout>

namespace stillpoint {

QString titleOf(const Contender& contender) {
    if (contender.run.setup.stored) {
        return toQt(contender.variant.title);
    }
    if (const CollectorKind kind = contender.run.tally.tables->collector.kind;
        contender.variant.title.english == nameOf(collectorNames, kind)) {
        return collectorName(kind);
    }
    const SuspensionMode mode = contender.run.tally.tables->mode;
    return contender.variant.title.english == nameOf(modeNames, mode) ? modeName(mode)
                                                                      : toQt(contender.variant.title);
}

QColor colourOf(std::size_t contender) {
    return theme::series(contender).color();
}

namespace {

QString describeCaveats(const Comparison& comparison) {
    const auto title = [&](std::size_t index) { return titleOf(comparison.contenders[index]); };
    QStringList notes;
    QStringList waits;
    QStringList slowdowns;
    for (const Caveat& caveat : caveatsOf(comparison)) {
        switch (caveat.kind) {
        case Caveat::Kind::MoreThreadsThanCores:
            notes << Ui::tr("There are %1 threads and %2 cores, so a wait can include waiting for a core.")
                         .arg(caveat.first)
                         .arg(caveat.second);
            break;
        case Caveat::Kind::NothingCompiled:
            notes << Ui::tr(
                "No thread runs compiled code, and the interpreter stops in the same way in every mode.");
            break;
        case Caveat::Kind::CountingIsInterpreted:
            notes << Ui::tr("Reference counting runs interpreted, and its pauses are cascades, each of which "
                            "holds up one thread.");
            break;
        case Caveat::Kind::WaitsWithinNoise:
            waits << Ui::tr("%1 and %2").arg(title(caveat.first), title(caveat.second));
            break;
        case Caveat::Kind::SlowdownWithinNoise: slowdowns << title(caveat.first); break;
        }
    }
    for (const Contender& contender : comparison.contenders) {
        if (const LoggedRun* log = contender.run.tally.tables->log.get();
            log != nullptr && !log->command.empty()) {
            notes << (log->failed ? Ui::tr("HotSpot's run ended with an error. It was: %1")
                                  : Ui::tr("HotSpot's run, with the JVM's start-up, was: %1"))
                         .arg(toQt(log->command));
        }
    }
    if (!waits.empty()) {
        notes << Ui::tr("These waits differ by less than the noise: %1.").arg(waits.join("; "));
    }
    if (!slowdowns.empty()) {
        notes << Ui::tr("The slowdown is within the noise for: %1.")
                     .arg(std::cmp_equal(slowdowns.size(), comparison.contenders.size())
                              ? Ui::tr("every variant")
                              : slowdowns.join("; "));
    }
    return notes.join(' ');
}

} // namespace

ComparePanel::ComparePanel(const CompareView& view, const QString& objectName, const QString& title)
    : Panel{objectName, title}, view_{view} {
    connect(&view, &CompareView::changed, this, qOverload<>(&QWidget::update));
}

void ComparePanel::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    if (const Comparison* comparison = view_.result()) {
        paintResult(canvas, aside, area, comparison->contenders);
    } else if (view_.measuring()) {
        canvas.placeholder(area, view_.progress());
    }
}

CompareView::CompareView(Session& session) : session_{session} {
    setObjectName("compareView");
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* figures = new QHBoxLayout;
    figures->setObjectName("figures");
    figures->addWidget(new WaitsPanel{*this}, 38);
    figures->addWidget(new Scoreboard{*this}, 62);
    figures->addWidget(new TradeOffPanel{*this, TradeOffPanel::Price::Polls}, 50);
    figures->addWidget(new TradeOffPanel{*this, TradeOffPanel::Price::Bytes}, 50);
    QLabel* notes = makeLabel("compareNotes");
    notes->setTextFormat(Qt::RichText);
    notes->setWordWrap(true);
    QFont font = theme::font(Font::Small);
    font.setPixelSize(theme::scaled(font.pixelSize() + 1));
    notes->setFont(font);
    column->addWidget(new LanesPanel{*this}, 56);
    column->addLayout(figures, 44);
    column->addWidget(notes);

    looks_.setInterval(30);
    connect(&looks_, &QTimer::timeout, this, [this] {
        if (job_ && job_->outcome.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
            finish();
        } else {
            Q_EMIT changed();
        }
    });
    connect(this, &CompareView::changed, this, &CompareView::arrange);
    connect(&session, &Session::restarted, this, &CompareView::restart);
    restart();
}

CompareView::~CompareView() {
    cancel();
}

void CompareView::arrange() {
    const bool sweeping = session_.view() == Session::View::Sweep;
    const bool byPauses = result_ ? judgedByPauses(*result_) : session_.view() == Session::View::Collectors;
    // Six collectors differ over a whole run, not in how one request is met. On a stage, the lanes need all the room.
    const bool many = byPauses && (!result_ || result_->contenders.size() > 4);
    const bool stage = theme::look().scale > 1 && !sweeping;
    for (const auto& [name, wanted] : {std::pair{"compareLanes", !sweeping && !many},
                                       {"compareWaits", !sweeping && !stage},
                                       {"scoreboard", !sweeping && (!stage || many)},
                                       {"sweepPolls", sweeping},
                                       {"sweepBytes", sweeping}}) {
        auto* panel = findChild<QWidget*>(name);
        panel->setVisible(maximised_ != nullptr ? panel == maximised_ : wanted);
    }
    findChild<QBoxLayout*>("figures")->setDirection(many ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    static_cast<QBoxLayout*>(layout())->setStretch(
        1, stage && !many && maximised_ == nullptr ? 0 : 44 + (byPauses ? 12 : 0));
    auto* notes = findChild<QLabel*>("compareNotes");
    // The caption has the verdict, unless the lesson has something to say there.
    const QString verdictHere = result_ && caption() != verdict() ? verdict() + " " : "";
    notes->setText(result_ ? verdictHere + describeCaveats(*result_).toHtmlEscaped() : QString{});
    notes->setVisible(!notes->text().isEmpty());
}

void CompareView::toggleMaximised(QWidget* panel) {
    // With none in focus, it goes round those that a stage has no room for.
    const QList<QWidget*> round{nullptr, findChild<QWidget*>("scoreboard"),
                                findChild<QWidget*>("compareWaits"), nullptr};
    QWidget* next = panel != this && isAncestorOf(panel) ? panel : round.value(round.indexOf(maximised_) + 1);
    maximised_ = next == maximised_ ? nullptr : next;
    arrange();
}

bool CompareView::restorePanels() {
    const bool away = std::exchange(maximised_, nullptr) != nullptr;
    arrange();
    return away;
}

void CompareView::cancel() {
    looks_.stop();
    if (job_) {
        std::exchange(job_, nullptr)->cancelled = true;
    }
}

void CompareView::toggleMeasuring() {
    if (measuring()) {
        cancel();
        error_ = Ui::tr("The measuring was stopped. Press Space to start it again.");
        Q_EMIT changed();
    } else if (!result_) {
        restart();
    }
}

CompareView::Measurer CompareView::measurer() const {
    if (session_.view() == Session::View::SideBySide) {
        try {
            return std::bind_front(sideBySide, session_.sides());
        } catch (const BadInput& mistake) {
            return [mistake](auto&&... /*unused*/) -> Comparison { throw mistake; };
        }
    }
    const std::vector<Variant>& rounds = session_.lesson().rounds;
    return std::bind_front(compare, session_.scenario(),
                           rounds.empty() ? std::nullopt : std::optional{rounds[session_.round()]},
                           session_.assignments(), session_.variants());
}

void CompareView::restart() {
    cancel();
    result_.reset();
    error_.clear();
    maximised_ = session_.comparing() ? maximised_ : nullptr;
    if (session_.comparing()) {
        job_ = std::make_shared<Job>();
        inBackground(
            std::packaged_task<void()>{[job = job_, measure = measurer(), limit = session_.compareLimit()] {
                try {
                    job->promise.set_value(
                        measure({limit, &job->cancelled}, [&](int percent) { job->percent = percent; }));
                } catch (...) {
                    job->promise.set_exception(std::current_exception());
                }
            }});
        looks_.start();
    }
    Q_EMIT changed();
}

void CompareView::finish() {
    if (job_) {
        try {
            result_ = std::make_unique<Comparison>(job_->outcome.get());
        } catch (const std::runtime_error& error) {
            error_ = QString::fromUtf8(error.what());
        }
        cancel();
        Q_EMIT changed();
    }
}

QString CompareView::progress() const {
    return Ui::tr("Measuring: %1%. Press Space to stop.").arg(job_->percent.load());
}

QString CompareView::caption() const {
    const std::vector<Variant>& rounds = session_.lesson().rounds;
    if (!error_.isEmpty()) {
        return error_.toHtmlEscaped();
    }
    if (!rounds.empty() && !rounds[session_.round()].caption.empty() &&
        session_.view() == Session::View::Compare) {
        return (session_.departed() ? "<i>" + Ui::tr("Of the run without your changes:") + "</i> "
                                    : QString{}) +
               toQt(rounds[session_.round()].caption).toHtmlEscaped();
    }
    if (!result_ && session_.view() == Session::View::SideBySide) {
        return Ui::tr("Going through each run, from its start to its end.");
    }
    if (!result_) {
        return Ui::tr("Running each variant in turn, with the request at every phase of its loops.");
    }
    return verdict();
}

QString CompareView::verdict() const {
    if (result_->ofWholeRuns) {
        return verdictOnWholeRuns();
    }
    return result_->onlyAboutHeap ? verdictOnHeaps() : verdictOnWaits();
}

QString CompareView::verdictOnWholeRuns() const {
    QStringList parts;
    for (const Contender& one : result_->contenders) {
        const Tally& tally = one.run.tally;
        parts << (isFailure(tally.outcome())
                      ? Ui::tr("%1 pauses for %2 in all, and ends as %3.")
                            .arg(stressed(titleOf(one)), formatTime(tally.paused, ClockKind::Live),
                                 toQt(nameOf(outcomeNames, tally.outcome())))
                      : Ui::tr("%1 pauses for %2 in all.")
                            .arg(stressed(titleOf(one)), formatTime(tally.paused, ClockKind::Live)));
    }
    parts << (parts.size() == 1 ? Ui::tr("The arrow beside Compare adds another log or a recording.")
                                : Ui::tr("That is one run each, so a small difference may be noise."));
    return parts.join(' ');
}

QString CompareView::verdictOnHeaps() const {
    const std::vector<Contender>& all = result_->contenders;
    if (const auto failed = std::ranges::find_if(
            all, [](const Contender& one) { return isFailure(one.run.tally.outcome()); });
        failed != all.end()) {
        return Ui::tr("With %1, the run ends as %2.")
            .arg(stressed(titleOf(*failed)), toQt(nameOf(outcomeNames, failed->run.tally.outcome())));
    }
    const auto worstPause = [](const Contender& one) {
        const std::vector<Time> pauses = HeapFigures{one.run.tally}.pauses;
        return pauses.empty() ? 0 : pauses.back();
    };
    const auto [shortest, longest] = std::ranges::minmax_element(all, {}, worstPause);
    const auto fastest = std::ranges::max_element(
        all, {}, [](const Contender& one) { return HeapFigures{one.run.tally}.throughput; });
    const ClockKind clock = shortest->run.setup.settings.clock;
    return Ui::tr(
               "The worst pause runs from %1 with %2 to %3 with %4, and the throughput is highest with %5.")
        .arg(formatTime(worstPause(*shortest), clock), stressed(titleOf(*shortest)),
             formatTime(worstPause(*longest), clock), stressed(titleOf(*longest)),
             stressed(titleOf(*fastest)));
}

QString CompareView::verdictOnWaits() const {
    std::vector<std::pair<Time, const Contender*>> medians;
    for (const Contender& contender : result_->contenders) {
        if (!contender.sweep.waits.empty()) {
            medians.emplace_back(percentile(contender.sweep.waits, 50), &contender);
        }
    }
    if (medians.empty()) {
        const Measurement& run = result_->contenders.front().run;
        return Ui::tr("No collection was made in %1, so only the cost of being ready for one differs.")
            .arg(formatTime(run.tally.duration, run.setup.settings.clock));
    }
    const auto [best, worst] =
        std::ranges::minmax(medians, {}, [](const auto& median) { return median.first; });
    const auto time = [](const auto& median) -> QString {
        return (median.second->sweep.cutShortAt(50) ? "&gt; " : "") +
               formatTime(median.first, median.second->run.setup.settings.clock);
    };
    if (best.first == worst.first) {
        return Ui::tr("The median wait is the same in every variant: %1.").arg(time(best));
    }
    if (best.second->medianWait.known() && worst.second->medianWait.known() &&
        best.second->medianWait.overlaps(worst.second->medianWait)) {
        return Ui::tr("The median waits run from %1 to %2, which is within the noise.")
            .arg(time(best), time(worst));
    }
    if (session_.view() == Session::View::Sweep) {
        const auto bytes = [](const auto& median) {
            const CodeCache& code = median.second->code();
            return toQt(formatBytes(code.mapSize().plain + code.debugInfoSize().plain));
        };
        return Ui::tr("More polls bring the median wait down from %1 to %2. The price is %3 polls per 1,000 "
                      "ticks instead of %4, and %5 of tables instead of %6.")
            .arg(time(worst), stressed(time(best)), stressed(QString::number(best.second->pollRate, 'f', 0)),
                 QString::number(worst.second->pollRate, 'f', 0), stressed(bytes(best)), bytes(worst));
    }
    return Ui::tr("The median wait is shortest with %1, at %2, and longest with %3, at %4.")
        .arg(stressed(titleOf(*best.second)), time(best), stressed(titleOf(*worst.second)), time(worst));
}

} // namespace stillpoint
