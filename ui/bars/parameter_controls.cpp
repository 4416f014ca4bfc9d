#include "ui/bars/parameter_controls.hpp"

#include "sim/scenario/bad_input.hpp"
#include "ui/bars/controls.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/language.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QMetaProperty>
#include <QSpinBox>

#include <format>

namespace stillpoint {
namespace {

// The rest can still be given with --set.
constexpr std::size_t mostShown = 6;

/// All that decides what a parameter's control looks like.
QString describe(const Parameter& parameter) {
    const auto [least, most] = parameter.range.value_or(std::pair{0, -1});
    return toQt(std::format("{} {} {} {} {}", parameter.name, parameter.label.english,
                            joined(parameter.choices, "|"), least, most));
}

} // namespace

ParameterControls::ParameterControls(Session& session) : session_{session} {
    makeRow(*this, "parameters", {});
    connect(&session, &Session::restarted, this, &ParameterControls::refresh);
    connect(&session, &Session::failed, this, &ParameterControls::refresh);
    refresh();
}

void ParameterControls::refresh() {
    // Where rounds are being compared, they set the parameters.
    const bool wanted = !session_.comparing() || session_.lesson().rounds.empty();
    std::vector<Parameter> parameters = session_.playback().setup().parameters;
    parameters.resize(wanted ? std::min(parameters.size(), mostShown) : 0);

    QStringList described;
    std::ranges::transform(parameters, std::back_inserter(described), describe);
    if (std::exchange(described_, described) != described) {
        rebuild(parameters);
    }
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const QSignalBlocker quiet{controls_[index]};
        const QString value = toQt(parameters[index].value.text);
        if (auto* choices = qobject_cast<QComboBox*>(controls_[index])) {
            choices->setCurrentIndex(choices->findData(value));
        } else {
            controls_[index]->metaObject()->userProperty().write(controls_[index], value);
        }
    }
}

void ParameterControls::rebuild(const std::vector<Parameter>& parameters) {
    if (grid_ != nullptr) {
        discard(*grid_);
    }
    grid_ = new QWidget;
    layout()->addWidget(grid_);
    auto* grid = new QGridLayout{grid_};
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    controls_.clear();
    for (int index = 0; const Parameter& parameter : parameters) {
        QLabel* label = makeLabel({}, toQt(parameter.label));
        label->setFont(theme::font(Font::Small));
        label->setText(label->fontMetrics().elidedText(label->text(), Qt::ElideMiddle,
                                                       parameters.size() > 2 ? 110 : 200));
        QWidget* control = controls_.emplace_back(makeControl(parameter));
        control->setObjectName("parameter-" + toQt(parameter.name));
        control->setAccessibleName(toQt(parameter.label));
        control->setToolTip("<p>" + control->accessibleName().toHtmlEscaped() + "</p>");
        control->setFixedWidth(qobject_cast<QComboBox*>(control) != nullptr
                                   ? std::clamp(control->sizeHint().width() + 12, 84, 190)
                                   : 72);
        grid->addWidget(label, index % 2, index / 2 * 2, Qt::AlignRight);
        grid->addWidget(control, index % 2, (index / 2 * 2) + 1);
        ++index;
    }
}

QWidget* ParameterControls::makeControl(const Parameter& parameter) {
    const auto set = [this, name = parameter.name](const QString& value) {
        session_.set(name, value.toStdString());
    };
    if (!parameter.choices.empty()) {
        auto* choices = new QComboBox;
        choices->setFocusPolicy(Qt::TabFocus);
        for (std::size_t index = 0; index < parameter.choices.size(); ++index) {
            choices->addItem(toQt(parameter.choiceLabels[index]), toQt(parameter.choices[index]));
        }
        connect(choices, &QComboBox::activated, this,
                [set, choices] { set(choices->currentData().toString()); });
        return choices;
    }
    if (parameter.range && std::in_range<int>(parameter.range->second)) {
        auto* number = new QSpinBox;
        number->setLocale(QLocale::c());
        number->setRange(static_cast<int>(parameter.range->first), static_cast<int>(parameter.range->second));
        number->setKeyboardTracking(false);
        connect(number, &QSpinBox::textChanged, this, set);
        // Enter gives the keyboard back, so that Space plays.
        connect(number, &QSpinBox::editingFinished, number, &QWidget::clearFocus);
        return number;
    }
    auto* text = new QLineEdit;
    connect(text, &QLineEdit::editingFinished, this, [set, text] {
        if (text->isModified()) {
            text->setModified(false);
            set(text->text());
        }
    });
    connect(text, &QLineEdit::returnPressed, text, &QWidget::clearFocus, Qt::QueuedConnection);
    return text;
}

} // namespace stillpoint
