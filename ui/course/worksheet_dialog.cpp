#include "ui/course/worksheet_dialog.hpp"

#include "ui/bars/controls.hpp"
#include "ui/course/heap_figure.hpp"
#include "ui/course/student.hpp"
#include "ui/course/task_bar.hpp"
#include "ui/course/worksheet_wording.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"

#include <QCryptographicHash>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace stillpoint {

namespace {

QTableWidgetItem* itemOf(const Worksheet::Cell& cell, const QTableWidget& table) {
    return table.item(static_cast<int>(cell.row), static_cast<int>(cell.column));
}

/// As in a spreadsheet, the left and right keys leave the cell that is being typed into.
class CellEditing final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (event->type() != QEvent::KeyPress || key->modifiers().testFlag(Qt::ShiftModifier) ||
            (key->key() != Qt::Key_Left && key->key() != Qt::Key_Right)) {
            return QStyledItemDelegate::eventFilter(editor, event);
        }
        Q_EMIT commitData(qobject_cast<QWidget*>(editor));
        Q_EMIT closeEditor(qobject_cast<QWidget*>(editor));
        parent()->event(event);
        return true;
    }
};

} // namespace

WorksheetDialog::WorksheetDialog(QWidget* parent, Session& session, Preferences& preferences,
                                 std::function<void(const QString&)> onShown)
    : QDialog{parent}, session_{session}, preferences_{preferences}, onShown_{std::move(onShown)},
      name_{new QLineEdit{preferences["student"].toString()}}, figure_{new QWidget},
      rules_{makeLabel("rules")}, table_{new QTableWidget}, feedback_{makeLabel("feedback")} {
    setObjectName("worksheet");
    setWindowTitle(toQt(session.lesson().title));
    name_->setObjectName("student");
    name_->setAccessibleName(Ui::tr("Your name"));
    name_->setPlaceholderText(Ui::tr("Your name"));
    name_->setFixedWidth(240);
    figure_->setFixedHeight(static_cast<int>(heapFigureHeight) - 20);
    figure_->setAccessibleName(Ui::tr("The heap before"));
    figure_->installEventFilter(this);
    rules_->setFixedWidth(300);
    rules_->setAlignment(Qt::AlignTop);
    table_->setObjectName("answers");
    table_->setAccessibleName(Ui::tr("Your answers"));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setMinimumSectionSize(22);
    table_->verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::DoubleClicked |
                            QAbstractItemView::EditKeyPressed);
    table_->setTabKeyNavigation(false);
    table_->setItemDelegate(new CellEditing{table_});
    feedback_->setMinimumHeight(44);
    for (QLabel* label : {rules_, feedback_}) {
        label->setWordWrap(true);
        label->setFont(theme::font(label == rules_ ? Font::Small : Font::Body));
    }

    auto* top = new QHBoxLayout;
    top->addWidget(name_);
    top->addStretch();
    top->addWidget(makeButton("check", Ui::tr("Check"), [this] { check(); }));
    top->addWidget(makeButton("showMe", Ui::tr("Show me"), [this] { showMe(); }));
    top->addWidget(makeButton("saveAnswers", Ui::tr("Save the answers…"), [this] { save(); }));
    top->addWidget(makeButton("closeWorksheet", Ui::tr("Close"), [this] { close(); }));
    auto* middle = new QHBoxLayout;
    middle->setSpacing(16);
    middle->addWidget(rules_);
    middle->addWidget(table_, 1);
    auto* column = new QVBoxLayout{this};
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(figure_);
    column->addLayout(middle, 1);
    column->addWidget(feedback_);
    connect(name_, &QLineEdit::editingFinished, this,
            [this] { name_->text().simplified() != student_ ? deal() : void(); });
    connect(name_, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    connect(table_, &QTableWidget::itemChanged, this, &WorksheetDialog::remember);
    deal();
    (sheet_ ? static_cast<QWidget*>(table_) : name_)->setFocus();
}

QString WorksheetDialog::key() const {
    const QString student = dealsByName(session_.lesson()) ? identityOfStudent(student_) : QString{};
    return "answers/" + QCryptographicHash::hash((toQt(session_.scenario().source().text) + student).toUtf8(),
                                                 QCryptographicHash::Sha1)
                            .toHex();
}

void WorksheetDialog::deal() {
    preferences_.set("student", student_ = name_->text().simplified());
    sheet_.reset();
    firstWrong_ = nullptr;
    feedback_->setText(
        Ui::tr("Type your name as your lecturer has it, and press Enter. Your heap is dealt from it."));
    try {
        if (!student_.isEmpty() || !dealsByName(session_.lesson())) {
            sheet_ = std::make_unique<Worksheet>(
                Worksheet::of(session_.scenario(), dealFor(session_.lesson(), student_)));
            feedback_->setText(
                Ui::tr("Type into the cells that are not shaded. The arrow keys move between them."));
        }
    } catch (const BadInput& mistake) {
        feedback_->setText(toQt(mistake.cause()));
    }
    Answers remembered;
    for (const auto& [cell, text] : preferences_[key()].toMap().toStdMap()) {
        remembered[cell.toStdString()] = text.toString().toStdString();
    }
    rules_->setText(sheet_ ? rulesOf(*sheet_).join("\n\n") : QString{});
    for (const char* button : {"check", "showMe", "saveAnswers"}) {
        findChild<QWidget*>(button)->setEnabled(sheet_ != nullptr);
    }
    fillTable(remembered);
    fitToSheet();
    figure_->update();
}

/// Until there is a sheet, the dialog only asks for a name.
void WorksheetDialog::fitToSheet() {
    const bool dealt = sheet_ != nullptr;
    if (isVisible() && table_->isVisible() == dealt) {
        return;
    }
    for (QWidget* part : std::initializer_list<QWidget*>{figure_, rules_, table_}) {
        part->setVisible(dealt);
    }
    layout()->activate();
    const QRect room = screen()->availableGeometry();
    const QSize size = dealt ? QSize{1080, 800} : QSize{720, 110};
    setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter,
                                    size.boundedTo(room.size() - QSize{20, 70}), room));
}

void WorksheetDialog::fillTable(const Answers& answers) {
    const QSignalBlocker quiet{table_};
    table_->clear();
    table_->setRowCount(sheet_ ? static_cast<int>(sheet_->rowsAsked()) : 0);
    table_->setColumnCount(sheet_ ? static_cast<int>(sheet_->columns.size()) : 0);
    for (int column = 0; column < table_->columnCount(); ++column) {
        const Worksheet::Column& asked = sheet_->columns[column];
        table_->setHorizontalHeaderItem(
            column,
            new QTableWidgetItem{(asked.phase ? phaseName(*asked.phase) + "\n" : "") + headingOf(asked)});
        for (int row = 0; row < table_->rowCount(); ++row) {
            auto* item = new QTableWidgetItem;
            item->setFlags(Qt::NoItemFlags);
            item->setBackground(QBrush{theme::border, Qt::Dense4Pattern});
            item->setTextAlignment(Qt::AlignCenter);
            table_->setItem(row, column, item);
            table_->setVerticalHeaderItem(row, new QTableWidgetItem{labelOf(sheet_->rows[row], *sheet_)});
        }
    }
    for (const Worksheet::Cell& cell : sheet_ ? std::span{sheet_->cells} : std::span<Worksheet::Cell>{}) {
        QTableWidgetItem* item = itemOf(cell, *table_);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        item->setBackground(theme::card);
        item->setText(answers.contains(sheet_->keyOf(cell)) ? toQt(answers.at(sheet_->keyOf(cell)))
                                                            : QString{});
    }
    table_->setCurrentCell(0, 0);
}

Answers WorksheetDialog::answers() const {
    Answers typed;
    for (const Worksheet::Cell& cell : sheet_->cells) {
        if (const QString text = itemOf(cell, *table_)->text().trimmed(); !text.isEmpty()) {
            typed[sheet_->keyOf(cell)] = text.toStdString();
        }
    }
    return typed;
}

void WorksheetDialog::remember() {
    QVariantMap typed;
    for (const auto& [cell, text] : answers()) {
        typed[toQt(cell)] = toQt(text);
    }
    preferences_.set(key(), typed);
}

void WorksheetDialog::restore(const Solution& solution) {
    name_->setText(toQt(solution.student));
    deal();
    fillTable(solution.answers);
}

void WorksheetDialog::check() {
    setFocus(); // which ends the editing of a cell or the name
    const Answers typed = answers();
    const std::vector<const Worksheet::Cell*> wrong = sheet_->wrongCells(normalised(typed));
    if (firstWrong_ != nullptr) {
        itemOf(*firstWrong_, *table_)->setBackground(theme::card);
        itemOf(*firstWrong_, *table_)->setForeground(theme::ink);
    }
    // A blank is not yet a mistake, and its answer is not given away.
    const auto mistake = std::ranges::find_if(
        wrong, [&](const Worksheet::Cell* cell) { return typed.contains(sheet_->keyOf(*cell)); });
    firstWrong_ = mistake != wrong.end() ? *mistake : nullptr;
    if (firstWrong_ != nullptr) {
        itemOf(*firstWrong_, *table_)->setBackground(theme::late);
        itemOf(*firstWrong_, *table_)->setForeground(theme::card);
        // Not selected, which would paint over those colours.
        table_->setCurrentItem(itemOf(*firstWrong_, *table_), QItemSelectionModel::Clear);
        feedback_->setText(Ui::tr("Your first mistake: %1").arg(explain(*firstWrong_, *sheet_)));
    } else if (!wrong.empty()) {
        table_->setCurrentItem(itemOf(*wrong.front(), *table_));
        feedback_->setText(Ui::tr("No mistake so far. Cells still to fill in: %1. The next one is picked.")
                               .arg(wrong.size()));
    } else {
        feedback_->setText(Ui::tr("All %1 cells are right.").arg(sheet_->cells.size()));
    }
    table_->setFocus();
}

void WorksheetDialog::showMe() {
    for (const Worksheet::Cell& cell : sheet_->cells) {
        if (itemOf(cell, *table_) == table_->currentItem() &&
            session_.visit(dealFor(session_.lesson(), student_), cell.position, cell.time)) {
            session_.select({sheet_->rows[cell.row].object});
            hide();
            onShown_(explain(cell, *sheet_));
        }
    }
}

void WorksheetDialog::save() {
    setFocus();
    Solution solution = Solution::of(session_.scenario());
    solution.student = student_.toStdString();
    solution.answers = answers();
    saveSolution(this, solution, [this](const QString& news, bool /*failed*/) { feedback_->setText(news); });
}

bool WorksheetDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == figure_ && event->type() == QEvent::Paint && sheet_) {
        QPainter painter{figure_};
        Canvas canvas{painter};
        paintHeapFigure(canvas, QRectF{figure_->rect()}.adjusted(1, 6, -1, 0), *sheet_);
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace stillpoint
