#pragma once

#include "ui/editor/document.hpp"

#include <QWidget>

class QLabel;
class QTabBar;

namespace stillpoint {

class ScenarioEdit;

/// The scenario's text and the settings form, beside the run.
class Editor final : public QWidget {
public:
    struct Commands {
        std::function<void()> save;
        std::function<void()> close;
    };

    Editor(Session& session, Document& document, const Commands& commands);

    [[nodiscard]] QTabBar& tabs() const { return *tabs_; }
    /// With the cursor at the mistake, if there is one.
    void showText();

private:
    void refresh();

    Document& document_;
    QTabBar* tabs_;
    ScenarioEdit* edit_;
    QLabel* name_;
    QLabel* mistake_;
};

} // namespace stillpoint
