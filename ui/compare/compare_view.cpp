#include "ui/compare/compare_view.hpp"

#include "ui/compare/lanes_panel.hpp"
#include "ui/compare/scoreboard.hpp"
#include "ui/compare/waits_panel.hpp"
#include "ui/text/narration.hpp"
#include "ui/text/wording.hpp"

#include <QGridLayout>

namespace stillpoint {

QString titleOf(const Contender& contender) {
    const SuspensionMode mode = contender.run.tally.tables->mode;
    return contender.variant.title.english == nameOf(modeNames, mode) ? modeName(mode)
                                                                      : toQt(contender.variant.title);
}

QColor colourOf(std::size_t contender) {
    return theme::series[contender % theme::series.size()];
}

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
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(new LanesPanel{*this}, 0, 0, 1, 2);
    grid->addWidget(new WaitsPanel{*this}, 1, 0);
    grid->addWidget(new Scoreboard{*this}, 1, 1);
    grid->setRowStretch(0, 60);
    grid->setRowStretch(1, 40);
    grid->setColumnStretch(0, 42);
    grid->setColumnStretch(1, 58);
    connect(&session, &Session::restarted, this, &CompareView::restart);
    restart();
}

CompareView::~CompareView() {
    cancel();
}

void CompareView::cancel() {
    cancelled_ = true;
    if (worker_.joinable()) {
        worker_.join();
    }
}

void CompareView::restart() {
    cancel();
    result_.reset();
    pending_.reset();
    error_ = pendingError_ = QString{};
    cancelled_ = done_ = false;
    percent_ = 0;
    if (session_.comparing()) {
        const std::vector<Variant>& rounds = session_.lesson().rounds;
        const std::optional<Variant> round =
            rounds.empty() ? std::nullopt : std::optional{rounds[session_.round()]};
        worker_ = std::thread{[this, round, scenario = session_.scenario(),
                               overrides = session_.assignments(), limit = session_.compareLimit()] {
            try {
                pending_ = std::make_unique<Comparison>(compare(scenario, round, overrides,
                                                                variantsOf(scenario.lesson()),
                                                                {limit, &cancelled_}, [this](int percent) {
                                                                    percent_ = percent;
                                                                    Q_EMIT changed();
                                                                }));
            } catch (const std::runtime_error& error) {
                pendingError_ = QString::fromUtf8(error.what());
            }
            done_ = true;
            // By the time that this is delivered, a newer worker may have taken this one's place.
            QMetaObject::invokeMethod(this, [this] { done_ ? finish() : void(); }, Qt::QueuedConnection);
        }};
    }
    Q_EMIT changed();
}

void CompareView::finish() {
    if (worker_.joinable()) {
        worker_.join();
        result_ = std::move(pending_);
        error_ = pendingError_;
        Q_EMIT changed();
    }
}

QString CompareView::progress() const {
    return Ui::tr("Measuring: %1%").arg(percent_.load());
}

QString CompareView::caption() const {
    const std::vector<Variant>& rounds = session_.lesson().rounds;
    if (!error_.isEmpty()) {
        return error_.toHtmlEscaped();
    }
    if (!rounds.empty() && !rounds[session_.round()].caption.empty()) {
        return toQt(rounds[session_.round()].caption).toHtmlEscaped();
    }
    if (!result_) {
        return Ui::tr("Running each variant in turn, with the request at every phase of its loops.");
    }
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
    return Ui::tr("The median wait is shortest with %1, at %2, and longest with %3, at %4.")
        .arg(stressed(titleOf(*best.second)), time(best), stressed(titleOf(*worst.second)), time(worst));
}

} // namespace stillpoint
