#include "ui/editor/editor.hpp"

#include "ui/bars/controls.hpp"
#include "ui/editor/scenario_edit.hpp"
#include "ui/editor/settings_form.hpp"
#include "ui/text/language.hpp"

#include <QFileInfo>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace stillpoint {

Editor::Editor(Session& session, Document& document, const Commands& commands)
    : document_{document}, tabs_{makeTabs(*this, "editorTabs", {Ui::tr("Text"), Ui::tr("Settings")})},
      edit_{new ScenarioEdit{document}}, name_{makeLabel("documentName")}, mistake_{makeLabel("mistake")} {
    setObjectName("editor");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(400);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    mistake_->setWordWrap(true);
    mistake_->setTextFormat(Qt::RichText);
    mistake_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    mistake_->setAccessibleName(Ui::tr("The mistake"));
    mistake_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_);
    top->addStretch();
    top->addWidget(makeButton("runText", Ui::tr("Run"), [&document] { document.run(); }));
    top->addWidget(makeButton("saveText", Ui::tr("Save"), commands.save));
    top->addWidget(makeButton("revertText", Ui::tr("Revert"), [&document] { document.revert(); }));
    top->addWidget(makeButton("closeEditor", Ui::tr("Close"), commands.close));
    auto* pages = new QStackedWidget;
    pages->addWidget(edit_);
    pages->addWidget(new SettingsForm{session, document});
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(8, 6, 8, 8);
    column->addLayout(top);
    column->addWidget(name_);
    column->addWidget(pages, 1);
    column->addWidget(mistake_);

    new QShortcut{QKeySequence{Qt::CTRL | Qt::Key_Return}, this, [&document] { document.run(); }};
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(mistake_, &QLabel::linkActivated, this, &Editor::showText);
    connect(&document, &Document::changed, this, &Editor::refresh);
    refresh();
}

void Editor::showText() {
    tabs_->setCurrentIndex(0);
    edit_->goToMistake();
}

void Editor::refresh() {
    const QString name = QFileInfo{document_.path()}.fileName();
    name_->setText(document_.isModified() ? Ui::tr("%1, not saved").arg(name) : name);
    findChild<QWidget*>("revertText")->setEnabled(document_.isModified());
    const std::optional<BadInput>& mistake = document_.mistake();
    mistake_->setVisible(mistake || !document_.isEditable());
    if (!document_.isEditable()) {
        mistake_->setText(Ui::tr("This file is not UTF-8 text, so it cannot be edited here."));
    } else if (mistake) {
        mistake_->setText("<a href='#'>" + Ui::tr("Line %1").arg(mistake->origin().line) +
                          "</a>: " + toQt(mistake->cause()).left(400).toHtmlEscaped());
    }
}

} // namespace stillpoint
