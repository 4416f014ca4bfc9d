#pragma once

#include "ui/session.hpp"

#include <QWidget>

namespace stillpoint {

/// A control for each of the scenario's parameters. Changing one starts a new run.
class ParameterControls final : public QWidget {
public:
    explicit ParameterControls(Session& session);

private:
    void refresh();
    void rebuild(const std::vector<Parameter>& parameters);
    [[nodiscard]] QWidget* makeControl(const Parameter& parameter);

    Session& session_;
    QWidget* grid_ = nullptr;
    QStringList described_; ///< what the controls were built for
    std::vector<QWidget*> controls_;
};

} // namespace stillpoint
