#include "ui/bars/top_bar.hpp"

#include "ui/bars/controls.hpp"
#include "ui/dialogs/compare_dialog.hpp"
#include "ui/dialogs/exporting.hpp"
#include "ui/paint/canvas.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"

#include <QComboBox>
#include <QMenu>
#include <QRegularExpression>

namespace stillpoint {

namespace {

template <class Choices>
QComboBox* makeChooser(Session& session, std::string_view setting, const QString& name,
                       const Choices& choices, const QStringList& labels) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(toQt(setting) + "Choice");
    chooser->setAccessibleName(name);
    chooser->setToolTip(name);
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->addItems(labels);
    QObject::connect(chooser, &QComboBox::activated, chooser, [&session, &choices, setting](int index) {
        session.change(setting, choices[index].name);
    });
    return chooser;
}

QStringList collectorLabels() {
    QStringList labels;
    for (const auto& [name, kind] : collectorNames) {
        labels << collectorName(kind);
    }
    return labels;
}

} // namespace

TopBar::TopBar(Session& session, QMenu* menu)
    : session_{session}, titleRoom_{new QWidget},
      collector_{makeChooser(session, "collector", Ui::tr("Collector"), collectorNames, collectorLabels())},
      model_{makeChooser(session, "model", Ui::tr("Model of HotSpot"), modelNames, {"JDK 8", "JDK 25"})},
      compare_{makeButton("compare", Ui::tr("Compare"), [&session] {
          session.setView(session.comparing() ? Session::View::Run : Session::View::Compare);
      })} {
    QHBoxLayout* row = makeRow(*this, "topBar", {10, 8, 12, 8});
    QToolButton* menuButton = makeButton("menu", Ui::tr("Menu"), [] {}, "menu");
    menuButton->setMenu(menu);
    menuButton->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(menuButton);
    titleRoom_->setMinimumWidth(100);
    row->addWidget(titleRoom_, 1);

    const std::array labels{Ui::tr("Stepped"), Ui::tr("Live")};
    for (std::size_t index = 0; index < clocks_.size(); ++index) {
        const std::string_view name = clockNames[index].name;
        clocks_[index] =
            makeButton(toQt(name), labels[index], [&session, name] { session.set("clock", name); });
        clocks_[index]->setCheckable(true);
        row->addWidget(clocks_[index]);
    }
    row->addSpacing(6);
    row->addWidget(makeFamilyButton("voluntary", voluntary_));
    row->addWidget(makeFamilyButton("preemptive", preemptive_));
    row->addSpacing(6);
    row->addWidget(collector_);
    row->addWidget(model_);
    row->addSpacing(6);
    compare_->setCheckable(true);
    compare_->setPopupMode(QToolButton::MenuButtonPopup);
    auto* views = new QMenu{compare_};
    views->addAction(Ui::tr("Compare the modes or variants"), this,
                     [&session] { session.setView(Session::View::Compare); });
    views
        ->addAction(Ui::tr("Sweep the spacing of polls"), this,
                    [&session] { session.setView(Session::View::Sweep); })
        ->setObjectName("sweep");
    views
        ->addAction(Ui::tr("Compare the collectors"), this,
                    [&session] { session.setView(Session::View::Collectors); })
        ->setObjectName("compareCollectors");
    views
        ->addAction(Ui::tr("Compare a setting…"), this,
                    [this] { (new CompareDialog{window(), session_})->open(); })
        ->setObjectName("compareSetting");
    ofProgram_ = views->actions();
    views->addSeparator();
    views
        ->addAction(Ui::tr("Compare with a log or a recording…"), this,
                    [this] {
                        askForFile(
                            window(), Ui::tr("Compare with a log or a recording"), QFileDialog::AcceptOpen,
                            Ui::tr("Logs and recordings (*.log *.log.* *.txt *.stillpoint);;All files (*)")
                                .split(";;"),
                            {}, [&shown = session_](const QString& path) {
                                shown.compareWith(QFile::encodeName(path).toStdString());
                            });
                    })
        ->setObjectName("compareWith");
    hotSpot_ =
        views->addAction(Ui::tr("Compare with HotSpot: run it on your own java, with your full rights"),
                         &session, &Session::compareWithHotSpot);
    hotSpot_->setObjectName("compareHotSpot");
    compare_->setMenu(views);
    row->addWidget(compare_);

    connect(&session, &Session::restarted, this, &TopBar::refresh);
    connect(&session, &Session::failed, this, &TopBar::refresh);
    refresh();
}

QToolButton* TopBar::makeFamilyButton(const QString& objectName, Family& family) {
    const auto choose = [this](SuspensionMode mode) {
        session_.change("suspension", nameOf(modeNames, mode));
    };
    family.button = makeButton(objectName, {}, [choose, &family] { choose(family.chosen); });
    family.button->setCheckable(true);
    family.button->setPopupMode(QToolButton::MenuButtonPopup);
    auto* menu = new QMenu{family.button};
    for (const SuspensionMode mode : family.modes) {
        menu->addAction(modeName(mode) + " — " + modeSummary(mode), this, [choose, mode] { choose(mode); });
    }
    family.button->setMenu(menu);
    return family.button;
}

void TopBar::refresh() {
    const Settings& settings = session_.settings();
    for (std::size_t index = 0; index < clocks_.size(); ++index) {
        const bool suits = session_.lesson().suits(clockNames[index].value);
        clocks_[index]->setChecked(settings.clock == clockNames[index].value);
        clocks_[index]->setEnabled(suits);
        clocks_[index]->setToolTip(suits ? QString{}
                                         : Ui::tr("This lesson does not make its point under this clock."));
    }
    // Compare sets the mode itself, unless the scenario's own variants differ in something else.
    const bool modesCompared =
        session_.view() == Session::View::Compare && session_.lesson().variants.empty();
    for (Family* family : {&voluntary_, &preemptive_}) {
        const bool inForce = std::ranges::contains(family->modes, settings.vm.suspension.mode);
        family->chosen = inForce ? settings.vm.suspension.mode : family->chosen;
        // The family that is not in force goes by its name alone, which leaves room for the title.
        const QString name = modeName(family->chosen);
        family->button->setText(inForce && !modesCompared
                                    ? name
                                    : name.left(name.indexOf(QRegularExpression{QStringLiteral(u"[:：]")})));
        family->button->setAccessibleName(name);
        family->button->setChecked(inForce && !modesCompared);
        family->button->setEnabled(!modesCompared);
    }
    collector_->setCurrentIndex(static_cast<int>(settings.vm.collector.kind));
    collector_->setEnabled(session_.view() != Session::View::Collectors);
    model_->setCurrentIndex(static_cast<int>(settings.model));
    const bool runnable = session_.log() == nullptr;
    for (QWidget* control : std::initializer_list<QWidget*>{clocks_[0], clocks_[1], voluntary_.button,
                                                            preemptive_.button, collector_, model_}) {
        control->setVisible(runnable);
    }
    for (QAction* action : ofProgram_) {
        action->setVisible(runnable);
    }
    hotSpot_->setVisible(session_.scenario().isJava());
    compare_->setChecked(session_.comparing());
    compare_->setText(session_.view() == Session::View::Sweep ? Ui::tr("Sweep") : Ui::tr("Compare"));
    update();
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    const QRect room = titleRoom_->geometry().adjusted(4, -4, -8, 4);
    QString title = toQt(session_.lesson().title);
    if (session_.playback().isStored()) {
        title = (session_.log() != nullptr ? Ui::tr("%1: a JVM's log") : Ui::tr("%1 (recorded)")).arg(title);
    }
    if (!Canvas{painter}.firstThatFits(room, {title}, {Font::Title})) {
        const QFontMetrics metrics{theme::font(Font::SmallBold)};
        painter.setFont(theme::font(Font::SmallBold));
        painter.setPen(theme::ink);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap,
                         metrics.elidedText(title, Qt::ElideRight, room.width() * 7 / 4));
    }
}

} // namespace stillpoint
