#include "ui/run_view.hpp"

#include "ui/bars/controls.hpp"
#include "ui/bars/diagnosis_bar.hpp"
#include "ui/panes/code_pane.hpp"
#include "ui/panes/collector_pane.hpp"
#include "ui/panes/heap_pane.hpp"
#include "ui/panes/object_pane.hpp"
#include "ui/panes/operations_pane.hpp"
#include "ui/panes/output_pane.hpp"
#include "ui/panes/profile_pane.hpp"
#include "ui/panes/root_kinds_pane.hpp"
#include "ui/panes/roots_pane.hpp"
#include "ui/panes/safepoint_pane.hpp"
#include "ui/panes/states_pane.hpp"
#include "ui/panes/threads_pane.hpp"
#include "ui/panes/tiers_pane.hpp"
#include "ui/text/language.hpp"

#include <QApplication>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>

#include <QScopedValueRollback>
#include <QUrl>
#include <ranges>

namespace stillpoint {

namespace {

constexpr int paneGap = 10;

std::pair<QWidget*, QTabBar*> stackOf(const QString& objectName, const std::vector<Panel*>& panels) {
    auto* place = new QWidget;
    auto* stack = new QStackedLayout{place};
    QStringList names;
    for (Panel* panel : panels) {
        stack->addWidget(panel);
        names << (panel->objectName() == "roots" ? Ui::tr("Roots") : panel->accessibleName());
    }
    QTabBar* tabs = makeTabs(*place, objectName, names);
    for (Panel* panel : panels) {
        panel->titleWith(tabs);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, stack, [stack, tabs](int index) {
        stack->setCurrentIndex(index);
        tabs->raise();
    });
    return {place, tabs};
}

QSplitter* makeSplitter(Qt::Orientation orientation, const QString& name) {
    auto* splitter = new QSplitter{orientation};
    splitter->setObjectName(name);
    splitter->setHandleWidth(paneGap);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

} // namespace

Pane RunView::Place::showing() const {
    return static_cast<Pane>(static_cast<int>(first) + (tabs != nullptr ? tabs->currentIndex() : 0));
}

RunView::RunView(Session& session, Preferences& preferences)
    : session_{session}, preferences_{preferences}, column_{makeSplitter(Qt::Vertical, "rows")} {
    setObjectName("runView");
    const auto [top, topTabs] = stackOf("topTabs", {new ThreadsPane{session}, new CollectorPane{session},
                                                    new ObjectPane{session}, new RootKindsPane{session}});
    const auto [middle, middleTabs] =
        stackOf("paneTabs", {new RootsPane{session}, new StatesPane{session}, new OperationsPane{session},
                             new ProfilePane{session}, new TiersPane{session}, new OutputPane{session}});
    auto* code = new CodePane{session};
    places_ = {{new SafepointPane{session}, nullptr, Pane::TimeToSafepoint, 0, 28},
               {new HeapPane{session}, nullptr, Pane::Heap, 2, 100},
               {top, topTabs, Pane::Threads, 0, 72},
               {code, &code->tabs(), Pane::Code, 1, 35},
               {middle, middleTabs, Pane::Roots, 1, 65}};
    for (int number = 1; QSplitter*& row : rows_) {
        column_->addWidget(row = makeSplitter(Qt::Horizontal, QString{"paneRow%1"}.arg(number++)));
    }
    for (const Pane pane : {Pane::Threads, Pane::TimeToSafepoint, Pane::Code, Pane::Roots, Pane::Heap}) {
        rows_[placeOf(pane).row]->addWidget(widgetOf(pane));
    }
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(paneGap);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(column_, 1);
    layout->addWidget(new DiagnosisBar{session});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    for (const QSplitter* splitter : {column_, rows_[0], rows_[1]}) {
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, splitter] { preferences_.set(keyOf(*splitter), splitter->saveState()); });
    }
    for (const Place& place :
         places_ | std::views::filter([](const Place& one) { return one.tabs != nullptr; })) {
        connect(place.tabs, &QTabBar::currentChanged, this,
                [this, &place] { layingOut_ ? void() : reveal(place.showing()); });
    }
    connect(&session, &Session::paneWanted, this, [this](Pane pane, bool evenOverThreads) {
        // The timeline shows the picked object too, so a mere click does not cover it.
        if (evenOverThreads || (widgetOf(pane)->isVisible() && placeOf(pane).showing() != Pane::Threads)) {
            reveal(pane);
        }
    });
    connect(&session, &Session::opened, this, &RunView::followLesson);
    connect(&session, &Session::changed, this, &RunView::followStop);
    followLesson();
}

void RunView::followStop() {
    const std::optional<std::size_t> stop = session_.playback().currentStop();
    if (std::exchange(stop_, stop) == stop || !stop) {
        return;
    }
    // Those that the cursor has jumped over count too.
    const std::vector<Pane> before = arrangement_.wanted;
    for (std::size_t index = std::min(std::exchange(stopsFollowed_, *stop + 1), *stop); index <= *stop;
         ++index) {
        for (const Pane pane : session_.lesson().stops[index].panes | std::views::reverse) {
            std::erase(arrangement_.wanted, pane);
            arrangement_.wanted.insert(arrangement_.wanted.begin(), pane);
        }
    }
    if (arrangement_.wanted != before) {
        layOut();
    }
}

const RunView::Place& RunView::placeOf(Pane pane) const {
    return *std::prev(std::ranges::upper_bound(places_, pane, {}, &Place::first));
}

QString RunView::titleOf(Pane pane) const {
    const Place& place = placeOf(pane);
    return place.tabs != nullptr ? place.tabs->tabText(place.indexOf(pane)) : place.widget->accessibleName();
}

Pane RunView::current() const {
    const auto focused = std::ranges::find_if(
        places_, [](const Place& place) { return place.widget->isAncestorOf(QApplication::focusWidget()); });
    return (focused != places_.end() ? *focused : *placesThatFit().front()).showing();
}

void RunView::followLesson() {
    std::vector<Pane> listed = session_.lesson().panes;
    std::erase_if(listed, [](Pane pane) { return pane >= Pane::Compare; });
    if (listed.empty() && session_.scenario().isJava()) {
        listed = {Pane::Threads, Pane::Output, Pane::Heap,      Pane::Code,  Pane::TimeToSafepoint,
                  Pane::Roots,   Pane::Tiers,  Pane::Collector, Pane::Object};
    }
    arrangement_ = {listed};
    listed.empty() ? revealAll() : layOut();
    stop_.reset();
    stopsFollowed_ = 0;
    followStop();
}

void RunView::arrange(Arrangement arrangement) {
    arrangement_ = std::move(arrangement);
    layOut();
}

void RunView::reveal(Pane pane) {
    std::erase(arrangement_.wanted, pane);
    // It takes the turn of whichever pane had its place, or else goes first.
    const auto rival = std::ranges::find(arrangement_.wanted, &placeOf(pane),
                                         [this](Pane other) { return &placeOf(other); });
    const bool shown = std::ranges::contains(placesThatFit(), &placeOf(pane));
    arrangement_.wanted.insert(
        shown && rival != arrangement_.wanted.end() ? rival : arrangement_.wanted.begin(), pane);
    arrangement_.maximised = arrangement_.maximised ? std::optional{pane} : std::nullopt;
    layOut();
}

void RunView::focus(Pane pane) const {
    QWidget* place = widgetOf(pane);
    const auto* stack = qobject_cast<QStackedLayout*>(place->layout());
    (stack != nullptr ? stack->currentWidget() : place)->setFocus();
}

void RunView::revealAll() {
    std::vector all{Pane::Threads, Pane::Roots, Pane::Heap, Pane::Code};
    all.append_range(std::views::iota(std::size_t{0}, paneCount) |
                     std::views::transform([](std::size_t index) { return static_cast<Pane>(index); }));
    for (const Pane pane : all) {
        if (!std::ranges::contains(arrangement_.wanted, pane)) {
            arrangement_.wanted.push_back(pane);
        }
    }
    maximise(std::nullopt);
}

void RunView::maximise(std::optional<Pane> pane) {
    arrangement_.maximised = pane;
    layOut();
}

bool RunView::isNarrow() const {
    return width() < theme::scaled(940);
}

std::vector<const RunView::Place*> RunView::placesThatFit() const {
    if (arrangement_.maximised) {
        return {&placeOf(*arrangement_.maximised)};
    }
    const bool low = theme::look().scale > 1 && height() < theme::scaled(540);
    std::vector<const Place*> chosen;
    std::set<std::size_t> rows;
    for (const Pane pane : arrangement_.wanted) {
        const Place* place = &placeOf(pane);
        // In a narrow view, each place needs a row to itself.
        const std::size_t row = isNarrow() ? place - places_.data() : place->row;
        // The heap is flat enough to go beneath any two.
        const bool fits =
            rows.contains(row) ||
            rows.size() <
                (low && pane != Pane::Heap && !std::ranges::contains(chosen, &placeOf(Pane::Heap)) ? 2U : 3U);
        if (!std::ranges::contains(chosen, place) && fits) {
            rows.insert(row);
            chosen.push_back(place);
        }
    }
    return chosen;
}

void RunView::showTabs(const Place& place) const {
    const Pane first =
        arrangement_.maximised
            ? *arrangement_.maximised
            : *std::ranges::find(arrangement_.wanted, &place, [this](Pane pane) { return &placeOf(pane); });
    place.tabs->setTabVisible(place.indexOf(first), true);
    place.tabs->setCurrentIndex(place.indexOf(first));
    for (int index = 0; index < place.tabs->count(); ++index) {
        const auto pane = static_cast<Pane>(static_cast<int>(place.first) + index);
        place.tabs->setTabVisible(
            index, pane == first ||
                       (pane == Pane::Bytecode
                            ? session_.scenario().isJava()
                            : place.first == Pane::Code || std::ranges::contains(arrangement_.wanted, pane)));
    }
    place.tabs->setIconSize(place.tabs->iconSize()); // which has it measure its tabs afresh
    place.tabs->resize(place.tabs->sizeHint());
}

/// As weights, given how many places each row shows.
QList<int> RunView::heightsOf(const std::array<int, 3>& inRow, bool source) const {
    const Pane top = placeOf(Pane::Threads).showing();
    QList<int> heights{top == Pane::Object ? 48 : 40, source ? 45 : 68, 22};
    for (std::size_t row = 0; row < inRow.size(); ++row) {
        heights[static_cast<qsizetype>(row)] *= isNarrow() ? inRow[row] : std::min(inRow[row], 1);
    }
    const auto weightFor = [&](int pixels) {
        return (heights[1] + heights[2]) * theme::scaled(pixels) /
               std::max(height() - theme::scaled(pixels), 1);
    };
    if ((top == Pane::RootKinds || top == Pane::Collector) && inRow[0] == 1 && inRow[1] > 0) {
        // These have only so much to show.
        heights[0] = std::min(heights[0] - 6, weightFor(top == Pane::RootKinds ? 150 : 210));
    } else if (top == Pane::Threads && inRow[0] > 0) {
        // A few lanes should all be in view, even once the diagnosis has taken its room.
        const int lanes = static_cast<int>(session_.tables().program->threadsToExpect());
        heights[0] = std::clamp(weightFor(150 + (20 * lanes)), heights[0], heights[0] * 3 / 2);
    }
    return heights;
}

void RunView::layOut() {
    const QScopedValueRollback busy{layingOut_, true};
    const std::vector<const Place*> shown = placesThatFit();
    std::array<int, 3> inRow{};
    for (const Place& place : places_) {
        const bool visible = std::ranges::contains(shown, &place);
        place.widget->setVisible(visible);
        inRow[place.row] += visible ? 1 : 0;
        if (visible && place.tabs != nullptr) {
            showTabs(place);
        }
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        rows_[row]->setVisible(inRow[row] > 0);
        rows_[row]->setOrientation(isNarrow() ? Qt::Vertical : Qt::Horizontal);
        rows_[row]->refresh();
    }
    column_->refresh();
    // Instructions and machine code have longer lines, and more of them. Java's are longer too.
    const bool source =
        placeOf(Pane::Code).showing() == Pane::Code || !widgetOf(Pane::Code)->isVisibleTo(rows_[1]);
    share(*column_, heightsOf(inRow, source));
    share(*rows_[0],
          {placeOf(Pane::Threads).weight, isNarrow() ? 60 : placeOf(Pane::TimeToSafepoint).weight});
    share(*rows_[1],
          {source && !isNarrow() && !session_.scenario().isJava() ? placeOf(Pane::Code).weight : 56,
           placeOf(Pane::Roots).weight});
}

/// Each lesson remembers its own, for each set of places.
QString RunView::keyOf(const QSplitter& splitter) const {
    QString places;
    for (const Place& place : places_) {
        places += place.widget->isHidden() ? '0' : '1';
    }
    return QString{"layout/%1/%2-%3%4"}.arg(QUrl::toPercentEncoding(toQt(session_.scenario().source().name)),
                                            splitter.objectName(), places, isNarrow() ? "-narrow" : "");
}

void RunView::share(QSplitter& splitter, const QList<int>& weights) const {
    if (!splitter.restoreState(preferences_[keyOf(splitter)].toByteArray())) {
        QList<int> sizes;
        // Large, so that they are shared out in proportion, whatever the least sizes are.
        std::ranges::transform(weights, std::back_inserter(sizes), [](int weight) { return weight * 100; });
        splitter.setSizes(sizes);
    }
}

void RunView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

} // namespace stillpoint
