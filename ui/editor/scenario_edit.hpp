#pragma once

#include "ui/editor/document.hpp"

#include <QPlainTextEdit>

namespace stillpoint {

/// The text, highlighted and numbered, with the line of its mistake marked.
class ScenarioEdit final : public QPlainTextEdit {
public:
    explicit ScenarioEdit(Document& document);

    void goToMistake();

private:
    class Gutter;

    void refresh();
    void paintNumbers(QPainter& painter);
    [[nodiscard]] QTextCursor atMistake() const;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Document& document_;
    QWidget* gutter_;
};

} // namespace stillpoint
