// The panes of one run. There are five places, in three rows, and some are shared by several panes.
//
// A lesson shows the panes that it lists, and the user can add others. Where there is too little room for
// all of those, as on a projector or beside the editor, the first that the lesson lists are shown.
#pragma once

#include "ui/preferences.hpp"
#include "ui/session.hpp"

#include <QWidget>

class QSplitter;
class QTabBar;

namespace stillpoint {

class RunView final : public QWidget {
public:
    /// What the user has made of it since the lesson was opened.
    struct Arrangement {
        std::vector<Pane> wanted; ///< the most wanted first
        std::optional<Pane> maximised;
    };

    RunView(Session& session, Preferences& preferences);

    [[nodiscard]] const Arrangement& arrangement() const { return arrangement_; }
    void arrange(Arrangement arrangement);
    void reveal(Pane pane);
    void revealAll();
    /// Gives it the keyboard. It must be shown.
    void focus(Pane pane) const;
    void maximise(std::optional<Pane> pane);
    /// The pane that has the keyboard, or else the first that is shown.
    [[nodiscard]] Pane current() const;
    /// With its tabs.
    [[nodiscard]] QWidget* widgetOf(Pane pane) const { return placeOf(pane).widget; }
    [[nodiscard]] QString titleOf(Pane pane) const;

    static constexpr auto paneCount = static_cast<std::size_t>(Pane::Compare);

private:
    /// Shows one of the panes from `first` on.
    struct Place {
        QWidget* widget = nullptr;
        QTabBar* tabs = nullptr;
        Pane first = Pane::Heap;
        std::size_t row = 0;
        int weight = 0; ///< within its row

        [[nodiscard]] int indexOf(Pane pane) const {
            return static_cast<int>(pane) - static_cast<int>(first);
        }
        [[nodiscard]] Pane showing() const;
    };

    [[nodiscard]] const Place& placeOf(Pane pane) const;
    [[nodiscard]] std::vector<const Place*> placesThatFit() const;
    void followLesson();
    void followStop();
    void layOut();
    void showTabs(const Place& place) const;
    [[nodiscard]] QList<int> heightsOf(const std::array<int, 3>& inRow, bool source) const;
    void share(QSplitter& splitter, const QList<int>& weights) const;
    [[nodiscard]] QString keyOf(const QSplitter& splitter) const;
    [[nodiscard]] bool isNarrow() const;
    void resizeEvent(QResizeEvent* event) override;

    Session& session_;
    Preferences& preferences_;
    Arrangement arrangement_;
    std::vector<Place> places_; ///< in the order of their panes
    QSplitter* column_;
    std::array<QSplitter*, 3> rows_{};
    std::optional<std::size_t> stop_; ///< whose panes have been brought forward
    std::size_t stopsFollowed_ = 0;
    bool layingOut_ = false;
};

} // namespace stillpoint
