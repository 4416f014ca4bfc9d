#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QToolButton;

namespace stillpoint {

/// A line of plain text above the caption, with one thing to do about it. It is hidden until there is something to say.
class MessageBar final : public QWidget {
public:
    /// The label has that name, and the bar has it with "Bar".
    explicit MessageBar(const QString& name);

    void say(const QString& text, const QString& verb = {}, std::function<void()> action = {});

private:
    QLabel* text_;
    QToolButton* button_;
    std::function<void()> action_;
};

} // namespace stillpoint
