#include "ui/dialogs/skip_dialog.hpp"

#include "ui/text/language.hpp"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace stillpoint {

void askWhereToSkip(QWidget* parent, Session& session) {
    auto* dialog = new QDialog{parent};
    dialog->setObjectName("skipDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Skip ahead"));

    auto* about = new QLabel{Ui::tr("The program runs from its start under the stepped clock, with events "
                                    "off. You can step on from there.")};
    about->setWordWrap(true);
    auto* kind = new QComboBox;
    kind->addItem(Ui::tr("To collection number"), "collection");
    kind->addItem(Ui::tr("To line"), "line");
    auto* number = new QSpinBox;
    number->setRange(1, 1'000'000);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};

    auto* layout = new QGridLayout{dialog};
    layout->setSpacing(12);
    layout->addWidget(about, 0, 0, 1, 2);
    layout->addWidget(kind, 1, 0);
    layout->addWidget(number, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        session.skipTo(kind->currentData().toString().toStdString() + ' ' + std::to_string(number->value()));
    });
    number->setFocus();
    number->selectAll();
    dialog->open();
}

} // namespace stillpoint
