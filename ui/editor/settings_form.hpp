#pragma once

#include "ui/editor/document.hpp"

#include <QWidget>

class QFormLayout;

namespace stillpoint {

/// Every setting, as the run has it. A change forks the run, and a button writes the changes into the text.
class SettingsForm final : public QWidget {
public:
    SettingsForm(Session& session, Document& document);

private:
    [[nodiscard]] QWidget* makeControl(const Setting& setting);
    void refresh();
    void filter(const QString& text);

    Session& session_;
    QFormLayout* form_;
    std::vector<QWidget*> controls_;
};

} // namespace stillpoint
