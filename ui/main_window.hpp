#pragma once

#include "ui/session.hpp"

#include <QMainWindow>

class QMenu;

namespace stillpoint {

class CompareView;

class MainWindow final : public QMainWindow {
public:
    explicit MainWindow(Session& session);

    [[nodiscard]] CompareView& compareView() const { return *compareView_; }

private:
    /// Builds every widget anew, in the current language.
    void build();
    QMenu* makeMenu(QWidget* parent);
    QWidget* makeErrorBar();
    void chooseFile();

    Session& session_;
    CompareView* compareView_ = nullptr;
};

} // namespace stillpoint
