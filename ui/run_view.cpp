#include "ui/run_view.hpp"

#include "ui/panes/code_pane.hpp"
#include "ui/panes/heap_pane.hpp"
#include "ui/panes/roots_pane.hpp"
#include "ui/panes/safepoint_pane.hpp"
#include "ui/panes/threads_pane.hpp"

#include <QBoxLayout>

namespace stillpoint {
namespace {

constexpr int paneGap = 10;

struct Cell {
    Pane pane;
    QWidget* widget;
    int stretch;
};

void addRow(QVBoxLayout& rows, Session& session, int stretch, const std::vector<Cell>& cells) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout{row};
    layout->setContentsMargins({});
    layout->setSpacing(paneGap);
    for (const Cell& cell : cells) {
        layout->addWidget(cell.widget, cell.stretch);
    }
    rows.addWidget(row, stretch);

    const auto showWanted = [&session, row, cells] {
        for (const Cell& cell : cells) {
            cell.widget->setVisible(session.lesson().shows(cell.pane));
        }
        row->setVisible(
            std::ranges::any_of(cells, [&](const Cell& cell) { return session.lesson().shows(cell.pane); }));
    };
    QObject::connect(&session, &Session::restarted, row, showWanted);
    showWanted();
}

} // namespace

RunView::RunView(Session& session) {
    setObjectName("runView");
    auto* rows = new QVBoxLayout{this};
    rows->setContentsMargins({});
    rows->setSpacing(paneGap);
    addRow(*rows, session, 39,
           {{Pane::Threads, new ThreadsPane{session}, 72},
            {Pane::TimeToSafepoint, new SafepointPane{session}, 28}});
    addRow(*rows, session, 41,
           {{Pane::Code, new CodePane{session}, 33}, {Pane::Roots, new RootsPane{session}, 67}});
    addRow(*rows, session, 20, {{Pane::Heap, new HeapPane{session}, 1}});
}

} // namespace stillpoint
