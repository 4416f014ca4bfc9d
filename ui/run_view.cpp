#include "ui/run_view.hpp"

#include "ui/bars/controls.hpp"
#include "ui/bars/diagnosis_bar.hpp"
#include "ui/panes/code_pane.hpp"
#include "ui/panes/collector_pane.hpp"
#include "ui/panes/heap_pane.hpp"
#include "ui/panes/object_pane.hpp"
#include "ui/panes/operations_pane.hpp"
#include "ui/panes/profile_pane.hpp"
#include "ui/panes/root_kinds_pane.hpp"
#include "ui/panes/roots_pane.hpp"
#include "ui/panes/safepoint_pane.hpp"
#include "ui/panes/states_pane.hpp"
#include "ui/panes/threads_pane.hpp"
#include "ui/panes/tiers_pane.hpp"
#include "ui/text/language.hpp"

#include <QStackedLayout>
#include <QVBoxLayout>

namespace stillpoint {
namespace {

constexpr int paneGap = 10;

/// A place in the window, which shows one of the panes from `first` to `last`.
struct Cell {
    QWidget* widget;
    int stretch;
    Pane first;
    Pane last = first;
    QTabBar* tabs = nullptr;
};

/// For the panes from `first` on.
Cell sharedPlace(const QString& objectName, int stretch, Pane first, const std::vector<Panel*>& panels) {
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
    return {place, stretch, first, static_cast<Pane>(static_cast<std::size_t>(first) + panels.size() - 1),
            tabs};
}

QHBoxLayout* addRow(QVBoxLayout& rows, Session& session, int stretch, const std::vector<Cell>& cells) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout{row};
    layout->setContentsMargins({});
    layout->setSpacing(paneGap);
    for (const Cell& cell : cells) {
        layout->addWidget(cell.widget, cell.stretch);
    }
    rows.addWidget(row, stretch);
    const auto showWanted = [&session, row, cells] {
        bool any = false;
        for (const Cell& cell : cells) {
            const std::optional<Pane> wanted = session.lesson().showsOneOf(cell.first, cell.last);
            cell.widget->setVisible(wanted.has_value());
            any = any || wanted;
            if (wanted && cell.tabs != nullptr) {
                cell.tabs->setCurrentIndex(static_cast<int>(*wanted) - static_cast<int>(cell.first));
            }
        }
        row->setVisible(any);
    };
    QObject::connect(&session, &Session::opened, row, showWanted);
    showWanted();
    return layout;
}

} // namespace

RunView::RunView(Session& session) {
    setObjectName("runView");
    auto* rows = new QVBoxLayout{this};
    rows->setContentsMargins({});
    rows->setSpacing(paneGap);
    const Cell top = sharedPlace("topTabs", 72, Pane::Threads,
                                 {new ThreadsPane{session}, new CollectorPane{session},
                                  new ObjectPane{session}, new RootKindsPane{session}});
    connect(&session, &Session::objectPicked, top.tabs, [tabs = top.tabs] {
        tabs->setCurrentIndex(static_cast<int>(Pane::Object) - static_cast<int>(Pane::Threads));
    });
    addRow(*rows, session, 39, {top, {new SafepointPane{session}, 28, Pane::TimeToSafepoint}});
    auto* diagnosis = new DiagnosisBar{session};
    rows->addWidget(diagnosis);
    auto* code = new CodePane{session};
    QHBoxLayout* middle =
        addRow(*rows, session, 41,
               {{code, 33, Pane::Code, Pane::MachineCode, &code->tabs()},
                sharedPlace("paneTabs", 67, Pane::Roots,
                            {new RootsPane{session}, new StatesPane{session}, new OperationsPane{session},
                             new ProfilePane{session}, new TiersPane{session}})});
    addRow(*rows, session, 20, {{new HeapPane{session}, 1, Pane::Heap}});

    // Instructions and machine code have longer lines, and more of them.
    const auto makeRoom = [=] {
        const bool source = code->level() == CodePane::Level::Source;
        middle->setStretch(0, source ? 36 : 56);
        rows->setStretch(2, source ? 44 : 70);
    };
    connect(&code->tabs(), &QTabBar::currentChanged, this, makeRoom);
    makeRoom();
}

} // namespace stillpoint
