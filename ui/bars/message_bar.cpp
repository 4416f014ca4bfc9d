#include "ui/bars/message_bar.hpp"

#include "ui/bars/controls.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

MessageBar::MessageBar(const QString& name)
    : text_{makeLabel(name)},
      button_{makeButton(name + "Action", {}, [this] { std::function{message_.action}(); })} {
    QHBoxLayout* row = makeRow(*this, name + "Bar", {16, 4, 8, 4});
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(text_, 1);
    row->addWidget(button_);
    row->addWidget(makeButton("dismiss", Ui::tr("Dismiss"), [this] { hide(); }));
    hide();
}

void MessageBar::say(Message message) {
    message_ = std::move(message);
    // javac points into a line with a caret below it.
    text_->setFont(message_.text.contains("^\n") ? theme::font(Font::Code) : font());
    text_->setText(message_.text.left(600));
    button_->setText(message_.verb);
    button_->setAccessibleName(message_.verb);
    button_->setVisible(!message_.verb.isEmpty());
    setVisible(!message_.text.isEmpty());
}

} // namespace stillpoint
