#include "ui/bars/caption_bar.hpp"

#include "ui/bars/controls.hpp"
#include "ui/bars/parameter_controls.hpp"
#include "ui/text/language.hpp"
#include "ui/text/narration.hpp"

#include <QEvent>

namespace stillpoint {
namespace {

constexpr int barHeight = 66;
constexpr int smallestType = 13;

QString captionOf(const Stop& stop) {
    return toQt(stop.caption).toHtmlEscaped() + " <b>" + toQt(stop.question).toHtmlEscaped() + "</b>";
}

} // namespace

CaptionBar::CaptionBar(Session& session, const CompareView& compare)
    : session_{session}, compare_{compare}, caption_{makeLabel("caption")},
      counter_{makeLabel("stopCounter")} {
    QHBoxLayout* row = makeRow(*this, "captionBar", {16, 3, 12, 3});
    setFixedHeight(barHeight);
    caption_->setTextFormat(Qt::RichText);
    caption_->setWordWrap(true);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    caption_->installEventFilter(this);
    row->setSpacing(14);
    row->addWidget(caption_, 1);
    row->addWidget(counter_);
    row->addWidget(new ParameterControls{session});
    connect(&session, &Session::changed, this, &CaptionBar::refresh);
    connect(&compare, &CompareView::changed, this, &CaptionBar::refresh);
    refresh();
}

QString CaptionBar::runCaption() const {
    const Playback& playback = session_.playback();
    const std::vector<Stop>& stops = session_.lesson().stops;
    if (const std::optional<std::size_t> stop = playback.currentStop()) {
        return captionOf(stops[*stop]);
    }
    if (!session_.following()) {
        return narrate(playback.world(), playback.time());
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
    if (const QString text = comparing ? compare_.caption() : runCaption(); text != caption_->text()) {
        caption_->setText(text);
        fitCaption();
    }
}

void CaptionBar::fitCaption() {
    QFont font = theme::font(Font::Caption);
    caption_->setFont(font);
    while (font.pixelSize() > smallestType && caption_->heightForWidth(caption_->width()) > barHeight - 6) {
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
