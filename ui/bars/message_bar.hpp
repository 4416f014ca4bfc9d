#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QToolButton;

namespace stillpoint {

/// A line of plain text above the caption, with one thing to do about it. It is hidden until there is something to say.
class MessageBar final : public QWidget {
public:
    struct Message {
        QString text;
        QString verb;
        std::function<void()> action;
    };

    /// The label has that name, and the bar has it with "Bar".
    explicit MessageBar(const QString& name);

    /// With no text, it hides.
    void say(Message message);
    [[nodiscard]] Message saying() const { return isHidden() ? Message{} : message_; }

private:
    QLabel* text_;
    QToolButton* button_;
    Message message_;
};

} // namespace stillpoint
