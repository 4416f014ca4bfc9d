#pragma once

#include "ui/session.hpp"

#include <QDialog>

class QComboBox;

namespace stillpoint {

/// Asks for a setting or a parameter, and two to four values of it to compare.
class CompareDialog final : public QDialog {
public:
    CompareDialog(QWidget* parent, Session& session);

private:
    void suggestValues();
    void accept() override;

    Session& session_;
    QComboBox* key_;
    std::array<QComboBox*, 4> values_{};
};

} // namespace stillpoint
