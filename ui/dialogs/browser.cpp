#include "ui/dialogs/browser.hpp"

#include "sim/scenario/scenario.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/assets.hpp"

#include <QCollator>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

#include <numeric>

namespace stillpoint {

namespace {

constexpr int keyRole = Qt::UserRole;
constexpr int aboutRole = Qt::UserRole + 1;

QStringList aboutLesson(const Lesson& lesson) {
    QStringList about;
    if (lesson.challenge) {
        about << toQt(lesson.challenge->task);
    } else if (!lesson.stops.empty()) {
        about << toQt(lesson.stops.front().caption)
              << toQt(std::ranges::max(lesson.stops, {}, [](const Stop& stop) {
                          return !stop.question.empty();
                      }).question);
    }
    for (const Variant& round : lesson.rounds) {
        about << toQt(round.title);
    }
    if (about.empty()) {
        about << (lesson.shows(Pane::Sweep) ? Ui::tr("Sweep the spacing of polls")
                                            : Ui::tr("Compare the modes or variants"));
    }
    return about;
}

} // namespace

Browser::Browser(QWidget* parent, const QString& objectName, const QString& title)
    : QDialog{parent}, search_{new QLineEdit}, list_{new QTreeWidget}, about_{new QTextBrowser} {
    setObjectName(objectName);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(880, 560);
    search_->setObjectName("search");
    search_->setPlaceholderText(Ui::tr("Search"));
    search_->setAccessibleName(Ui::tr("Search"));
    list_->setAccessibleName(title);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFont(theme::font(Font::Body));
    about_->setAccessibleName(Ui::tr("Description"));
    about_->setFont(theme::font(Font::Caption));
    about_->document()->setDocumentMargin(16);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Close};
    auto* grid = new QGridLayout{this};
    grid->addWidget(search_, 0, 0);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(about_, 0, 1, 2, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 45);
    grid->setColumnStretch(1, 55);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(search_, &QLineEdit::textChanged, this, &Browser::filter);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        QString page;
        for (const QString& paragraph :
             item != nullptr ? item->data(0, aboutRole).toStringList() : QStringList{}) {
            page += (page.isEmpty() ? "<h3>" + item->text(0).toHtmlEscaped() + "</h3>" : "") + "<p>" +
                    paragraph.toHtmlEscaped() + "</p>";
        }
        about_->setHtml(page);
    });
}

QTreeWidgetItem* Browser::addEntry(QTreeWidgetItem* parent, const QString& name, const QStringList& about,
                                   const QVariant& key) {
    auto* item = new QTreeWidgetItem{parent != nullptr ? parent : list_->invisibleRootItem(), {name}};
    item->setData(0, keyRole, key);
    item->setData(0, aboutRole, about);
    item->setSizeHint(0, {0, 26});
    item->setExpanded(true);
    if (!key.isValid()) {
        item->setFont(0, theme::font(Font::BodyBold));
    }
    return item;
}

void Browser::setCurrent(const QVariant& key) {
    list_->setCurrentItem(list_->topLevelItem(0));
    for (QTreeWidgetItemIterator item{list_}; *item != nullptr; ++item) {
        if ((*item)->data(0, keyRole) == key) {
            list_->setCurrentItem(*item);
        }
    }
}

void Browser::offer(const QString& verb, const std::function<void(const QVariant&)>& chosen) {
    const auto choose = [this, chosen] {
        if (const QTreeWidgetItem* item = list_->currentItem();
            item != nullptr && item->data(0, keyRole).isValid() && isVisible()) {
            const QVariant key = item->data(0, keyRole);
            accept();
            chosen(key);
        }
    };
    QPushButton* button = findChild<QDialogButtonBox*>()->addButton(verb, QDialogButtonBox::ActionRole);
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, choose);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, choose);
}

void Browser::filter(const QString& text) {
    QTreeWidgetItem* best = nullptr;
    for (QTreeWidgetItemIterator next{list_}; *next != nullptr; ++next) {
        QTreeWidgetItem* item = *next;
        const auto named = [&](const QTreeWidgetItem* one) {
            return (one->text(0) + one->data(0, keyRole).toString()).contains(text, Qt::CaseInsensitive);
        };
        const bool matches =
            item->childCount() == 0 &&
            (named(item) ||
             item->data(0, aboutRole).toStringList().join(' ').contains(text, Qt::CaseInsensitive));
        item->setHidden(!matches);
        if (matches && item->parent() != nullptr) {
            item->parent()->setHidden(false);
        }
        best = matches && (best == nullptr || (named(item) && !named(best))) ? item : best;
    }
    list_->setCurrentItem(best);
}

LessonBrowser::LessonBrowser(QWidget* parent, const QString& current,
                             const std::function<void(const QString&)>& chosen)
    : Browser{parent, "lessonBrowser", Ui::tr("Lessons")} {
    for (const Chapter& chapter : course()) {
        QTreeWidgetItem* heading = addEntry(nullptr, chapter.title, {});
        QStringList titles;
        for (const QString& name : chapter.lessons) {
            const Lesson lesson =
                std::ranges::find(bundledLessons(), name.toStdString(), &BundledLesson::name)->read();
            titles << addEntry(heading, toQt(lesson.title), aboutLesson(lesson), name)->text(0);
        }
        heading->setData(0, aboutRole, titles);
    }
    setCurrent(current);
    offer(Ui::tr("Open"), [chosen](const QVariant& name) { chosen(name.toString()); });
}

GlossaryBrowser::GlossaryBrowser(QWidget* parent, std::size_t term)
    : Browser{parent, "glossary", Ui::tr("Glossary")} {
    const std::vector<Term>& terms = glossary();
    QCollator collator{QLocale{currentLanguage() == Language::Chinese ? QLocale::Chinese : QLocale::English}};
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::vector<int> order(terms.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, collator, [&](int index) { return terms[index].name; });
    for (const int index : order) {
        addEntry(nullptr, terms[index].name, {terms[index].meaning, terms[index].otherName}, index);
    }
    setCurrent(static_cast<int>(term));
}

} // namespace stillpoint
