#include "ui/bars/caption_bar.hpp"

#include "ui/bars/controls.hpp"
#include "ui/bars/parameter_controls.hpp"
#include "ui/dialogs/browser.hpp"
#include "ui/text/assets.hpp"
#include "ui/text/breakpoint_names.hpp"
#include "ui/text/language.hpp"
#include "ui/text/narration.hpp"
#include "ui/text/wording.hpp"

#include <QEvent>
#include <QTextDocumentFragment>

namespace stillpoint {
namespace {

constexpr int barHeight = 66;
constexpr int smallestType = 12;

/// Where nothing more happens because of the user's own hand, that is the news.
QString frozenNote(const WorldState& world, Time now) {
    const ThreadsState& state = world.threads;
    if (state.frozen.empty() || (world.latest && world.latest->time == now)) {
        return {};
    }
    return "<b>" +
           Ui::tr("%1 is still frozen, and so is whatever waits for it.")
               .arg(threadName(*state.frozen.begin(), world.tables()))
               .toHtmlEscaped() +
           "</b> ";
}

} // namespace

CaptionBar::CaptionBar(Session& session, const CompareView& compare, Style style)
    : session_{session}, compare_{compare}, style_{style}, caption_{makeLabel("caption")},
      counter_{makeLabel("stopCounter")} {
    QHBoxLayout* row = makeRow(*this, "captionBar", {16, 3, 12, 3});
    setFixedHeight(theme::scaled(style == Style::Desk ? barHeight : barHeight + 14));
    caption_->setAccessibleName(Ui::tr("Caption"));
    caption_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    caption_->setFocusPolicy(Qt::TabFocus);
    connect(caption_, &QLabel::linkActivated, this,
            [this](const QString& term) { (new GlossaryBrowser{window(), term.toULong()})->open(); });
    caption_->setTextFormat(Qt::RichText);
    caption_->setWordWrap(true);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    caption_->installEventFilter(this);
    row->setSpacing(14);
    row->addWidget(caption_, 1);
    QFont type = font();
    type.setPixelSize(theme::scaled(14));
    counter_->setFont(type);
    row->addWidget(counter_);
    if (style == Style::Desk) {
        row->addWidget(new ParameterControls{session});
    }
    connect(&session, &Session::changed, this, &CaptionBar::refresh);
    connect(&compare, &CompareView::changed, this, &CaptionBar::refresh);
    refresh();
}

// The lesson's words are true of its own run. In another, what has happened is told from the events.
QString CaptionBar::captionOf(const Stop& stop) const {
    const auto part = [](const QString& form, const Text& text) {
        return text.empty() ? QString{}
                            : form.arg(toQt(text).toHtmlEscaped()) +
                                  (currentLanguage() == Language::Chinese ? "" : " ");
    };
    const QString written =
        (part("<i>" + Ui::tr("It is often said: “%1”") + "</i>", stop.claim) + part("%1", stop.caption) +
         part("<b>%1</b>", stop.question) + part("<b>" + Ui::tr("Try:") + "</b> %1", stop.toTry))
            .trimmed();
    const QString told = narrate(session_.world(), session_.playback().time()) + " ";
    const QString trouble = stop.anchor == Anchor::End && session_.world().threads.trouble ? told : "";
    if (!session_.departed()) {
        return trouble + written;
    }
    if (stop.anchor == Anchor::Start || (stop.anchor == Anchor::End && trouble.isEmpty())) {
        return "<i>" + Ui::tr("Of the run without your changes:") + "</i> " + written;
    }
    return "<i>" + Ui::tr("With your changes:") + "</i> " + told;
}

QString CaptionBar::runCaption() const {
    const Playback& playback = session_.playback();
    const std::vector<Stop>& stops = session_.lesson().stops;
    if (session_.labouring() && playback.skipping()) {
        const CollectionsState& done = playback.world().collections;
        return Ui::tr("Running with events off: tick %L1, collections so far: %2.")
                   .arg(playback.time())
                   .arg(done.young + done.full) +
               " " + Ui::tr("Press Space to stop here.");
    }
    if (session_.labouring()) {
        const std::optional<double> done = playback.progress();
        return (done ? Ui::tr("On the way: %1%.").arg(qRound(100 * *done)) : Ui::tr("Looking for it.")) +
               " " + Ui::tr("Press Space to stop here.");
    }
    if (const LoggedRun* log = session_.log()) {
        return narrateLog(*log, playback.world());
    }
    if (const std::optional<std::size_t> stop = playback.currentStop()) {
        return captionOf(stops[*stop]);
    }
    if (const std::optional<Breakpoint>& hit = playback.breakpointHit()) {
        const QString where =
            "<b>" + Ui::tr("Breakpoint: %1.").arg(breakpointName(*hit, playback.world())).toHtmlEscaped() +
            "</b> ";
        return where +
               (std::holds_alternative<Line>(*hit) ? QString{} : narrate(playback.world(), playback.time()));
    }
    if (!session_.following()) {
        return frozenNote(playback.world(), playback.time()) + narrate(playback.world(), playback.time());
    }
    // A live run does not wait at its opening caption, so leave that up for long enough to read.
    if (!stops.empty() && stops.front().anchor == Anchor::Start && playback.time() < 5 * second &&
        !playback.world().threads.waiting()) {
        return captionOf(stops.front());
    }
    return narrateLatestPause(playback.world(), playback.time());
}

void CaptionBar::refresh() {
    const Lesson& lesson = session_.lesson();
    const bool comparing = session_.comparing();
    const std::optional<std::size_t> stop = session_.playback().currentStop();
    const std::size_t total = comparing ? lesson.rounds.size() : lesson.stops.size();
    counter_->setVisible(total > 1 && (comparing || stop));
    counter_->setText(
        Ui::tr("%1 of %2").arg((comparing ? session_.round() : stop.value_or(0)) + 1).arg(total));
    if (const QString text = comparing ? compare_.caption() : runCaption();
        std::exchange(text_, text) != text) {
        caption_->setText(style_ == Style::Paper ? text : "<span>" + withGlossaryLinks(text) + "</span>");
        caption_->setAccessibleDescription(QTextDocumentFragment::fromHtml(text).toPlainText());
        fitCaption();
    }
}

void CaptionBar::fitCaption() {
    QFont font = theme::font(Font::Caption);
    font.setPixelSize(theme::scaled(font.pixelSize() + (style_ == Style::Stage ? 2 : 0)));
    caption_->setFont(font);
    while (font.pixelSize() > theme::scaled(smallestType) &&
           caption_->heightForWidth(caption_->width()) > height() - 6) {
        font.setPixelSize(font.pixelSize() - 1);
        caption_->setFont(font);
    }
}

bool CaptionBar::eventFilter(QObject* /*caption*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitCaption();
    }
    return false;
}

} // namespace stillpoint
