#include "ui/editor/settings_form.hpp"

#include "ui/bars/controls.hpp"
#include "ui/text/assets.hpp"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace stillpoint {

namespace {

/// The wheel scrolls the form, and must not change whichever setting passes under it.
class SteadyChoice final : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SettingsForm::SettingsForm(Session& session, Document& document) : session_{session}, form_{new QFormLayout} {
    setObjectName("settingsForm");
    auto* search = new QLineEdit;
    search->setPlaceholderText(Ui::tr("Search"));
    search->setAccessibleName(Ui::tr("Search"));
    auto* rows = new QWidget;
    rows->setObjectName("settingsRows");
    rows->setLayout(form_);
    for (const Setting& setting : settingsTable()) {
        QWidget* control = controls_.emplace_back(makeControl(setting));
        control->setObjectName("setting-" + toQt(setting.name));
        control->setAccessibleName(toQt(setting.name));
        control->setAccessibleDescription(helpFor(setting));
        form_->addRow(toQt(setting.name), control);
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(rows);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    QLabel* help = makeLabel("settingHelp", Ui::tr("A change takes effect at the cursor."));
    help->setWordWrap(true);
    help->setFixedHeight(72);
    help->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout{this};
    column->addWidget(search);
    column->addWidget(scroll, 1);
    column->addWidget(help);
    column->addWidget(makeButton("writeSettings", Ui::tr("Write the changes into the text"),
                                 [&document] { document.writeSettings(); }));

    connect(search, &QLineEdit::textChanged, this, &SettingsForm::filter);
    connect(qApp, &QApplication::focusChanged, help, [rows, help](QWidget* /*old*/, const QWidget* now) {
        if (now != nullptr && now->parentWidget() == rows) {
            help->setText(now->accessibleDescription());
        }
    });
    connect(&session, &Session::restarted, this, &SettingsForm::refresh);
    connect(&session, &Session::failed, this, &SettingsForm::refresh);
    refresh();
}

QWidget* SettingsForm::makeControl(const Setting& setting) {
    const auto change = [this, name = setting.name](const QString& value) {
        if (value.trimmed().toStdString() != session_.settings().given.at(name)) {
            session_.change(name, value.trimmed().toStdString());
        }
    };
    if (setting.choices.empty()) {
        auto* text = new QLineEdit;
        connect(text, &QLineEdit::editingFinished, this, [change, text] { change(text->text()); });
        return text;
    }
    auto* choices = new SteadyChoice;
    choices->setFocusPolicy(Qt::StrongFocus);
    for (const std::string& choice : setting.choices) {
        choices->addItem(toQt(choice));
    }
    connect(choices, &QComboBox::textActivated, this, change);
    return choices;
}

void SettingsForm::refresh() {
    for (std::size_t index = 0; const Setting& setting : settingsTable()) {
        const QString value = toQt(session_.settings().given.at(setting.name));
        QWidget* control = controls_[index++];
        if (auto* choices = qobject_cast<QComboBox*>(control)) {
            choices->setCurrentIndex(choices->findText(value, Qt::MatchFixedString));
        } else {
            static_cast<QLineEdit*>(control)->setText(value);
        }
    }
}

void SettingsForm::filter(const QString& text) {
    for (QWidget* control : controls_) {
        form_->setRowVisible(control, (control->accessibleName() + " " + control->accessibleDescription())
                                          .contains(text, Qt::CaseInsensitive));
    }
}

} // namespace stillpoint
