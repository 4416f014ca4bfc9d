#include "ui/handout.hpp"

#include "ui/bars/caption_bar.hpp"
#include "ui/bars/controls.hpp"
#include "ui/compare/compare_view.hpp"
#include "ui/picture.hpp"
#include "ui/run_view.hpp"
#include "ui/text/language.hpp"

#include <QVBoxLayout>

namespace stillpoint {

Time patienceOf(const Session& session) {
    return session.playback().isLive() ? 10 * second : 100'000;
}

void writeHandout(Session& session, QSize size, QIODevice& device,
                  const std::function<void(std::size_t, std::size_t)>& onPage) {
    Preferences preferences;
    QWidget page;
    page.setWindowTitle(toQt(session.lesson().title));
    page.setMinimumSize(1000, 640);
    auto* compare = new CompareView{session};
    auto* run = new RunView{session, preferences};
    QLabel* title = makeLabel("title", page.windowTitle());
    title->setFont(theme::font(Font::Title));
    auto* column = new QVBoxLayout{&page};
    column->setContentsMargins(28, 20, 28, 24);
    column->addWidget(title);
    column->addWidget(new CaptionBar{session, *compare, CaptionBar::Style::Paper});
    column->addWidget(compare, 1);
    column->addWidget(run, 1);
    (session.comparing() ? static_cast<QWidget*>(run) : compare)->hide();

    PdfPages pdf{page, size, device};
    std::size_t pages = 0;
    const std::size_t most = std::max<std::size_t>(
        session.comparing() ? session.lesson().rounds.size() : session.lesson().stops.size(), 1);
    const auto addPage = [&] {
        onPage(++pages, most);
        pdf.addPage();
    };
    while (session.comparing() && pages < most) {
        session.setRound(pages);
        compare->finish();
        addPage();
    }
    for (bool more = !session.lesson().stops.empty(); more && pages < most;) {
        if (session.playback().currentStop()) {
            addPage();
        }
        more = !session.playback().atEnd() && session.playback().time() < patienceOf(session) && pages < most;
        if (more) {
            session.runUntil(patienceOf(session), Session::Halt::AtStop);
        }
    }
    if (pages == 0) {
        session.runUntil(patienceOf(session), Session::Halt::AfterPause);
        addPage();
    }
}

} // namespace stillpoint
