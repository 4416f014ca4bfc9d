#include "ui/dialogs/compare_dialog.hpp"

#include "ui/bars/controls.hpp"
#include "ui/text/assets.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace stillpoint {

CompareDialog::CompareDialog(QWidget* parent, Session& session)
    : QDialog{parent}, session_{session}, key_{new QComboBox} {
    setObjectName("compareDialog");
    setWindowTitle(Ui::tr("Compare a setting"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    key_->setObjectName("compareKey");
    key_->setAccessibleName(Ui::tr("Setting"));
    key_->setMaxVisibleItems(20);
    for (const Parameter& parameter : session.playback().setup().parameters) {
        key_->addItem(toQt(parameter.name));
    }
    for (const Setting& setting : settingsTable()) {
        // Ticks and nanoseconds have no axis in common.
        if (setting.name != "clock") {
            key_->addItem(toQt(setting.name));
        }
    }
    key_->setCurrentText("suspension");
    auto* form = new QFormLayout{this};
    form->addRow(Ui::tr("Setting"), key_);
    QLabel* help = makeLabel("settingHelp");
    help->setWordWrap(true);
    help->setMinimumHeight(64);
    form->addRow(help);
    for (int number = 1; QComboBox*& value : values_) {
        value = new QComboBox;
        value->setEditable(true);
        value->setObjectName(QString{"value%1"}.arg(number));
        value->setAccessibleName(Ui::tr("Value %1").arg(number++));
        form->addRow(value->accessibleName(), value);
    }
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &CompareDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(key_, &QComboBox::currentTextChanged, this, &CompareDialog::suggestValues);
    connect(&session, &Session::failed, help, &QLabel::setText);
    suggestValues();
}

void CompareDialog::suggestValues() {
    const std::string key = key_->currentText().toStdString();
    std::vector<std::string> choices;
    if (const auto setting = std::ranges::find(settingsTable(), key, &Setting::name);
        setting != settingsTable().end()) {
        choices =
            setting->choices.empty() ? std::vector{session_.settings().given.at(key)} : setting->choices;
        findChild<QLabel*>("settingHelp")->setText(helpFor(*setting));
    } else {
        const Parameter& parameter =
            *std::ranges::find(session_.playback().setup().parameters, key, &Parameter::name);
        choices = parameter.choices.empty() ? std::vector{parameter.value.text} : parameter.choices;
        findChild<QLabel*>("settingHelp")->setText(toQt(parameter.label));
    }
    for (int index = 0; QComboBox* value : values_) {
        value->clear();
        for (const std::string& choice : choices) {
            value->addItem(toQt(choice));
        }
        value->setCurrentIndex(index < value->count() ? index : -1);
        ++index;
    }
}

void CompareDialog::accept() {
    std::vector<std::string> values;
    for (const QComboBox* value : values_) {
        if (const QString text = value->currentText().trimmed(); !text.isEmpty()) {
            values.push_back(text.toStdString());
        }
    }
    if (values.size() < 2) {
        findChild<QLabel*>("settingHelp")->setText(Ui::tr("Give at least two values."));
    } else if (session_.compareOn(key_->currentText().toStdString(), values)) {
        QDialog::accept();
    }
}

} // namespace stillpoint
