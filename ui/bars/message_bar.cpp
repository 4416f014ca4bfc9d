#include "ui/bars/message_bar.hpp"

#include "ui/bars/controls.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

MessageBar::MessageBar(const QString& name)
    : text_{makeLabel(name)}, button_{makeButton(name + "Action", {}, [this] { std::function{action_}(); })} {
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

void MessageBar::say(const QString& text, const QString& verb, std::function<void()> action) {
    text_->setText(text.left(600));
    action_ = std::move(action);
    button_->setText(verb);
    button_->setAccessibleName(verb);
    button_->setVisible(!verb.isEmpty());
    show();
}

} // namespace stillpoint
