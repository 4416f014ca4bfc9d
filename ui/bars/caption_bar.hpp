#pragma once

#include "ui/compare/compare_view.hpp"

class QLabel;

namespace stillpoint {

/// Says what is going on: the lesson's caption at one of its stops, and otherwise the narration.
/// The lesson's parameters are controls beside it.
class CaptionBar final : public QWidget {
public:
    CaptionBar(Session& session, const CompareView& compare);

private:
    void refresh();
    [[nodiscard]] QString runCaption() const;
    void fitCaption();
    bool eventFilter(QObject* caption, QEvent* event) override;

    Session& session_;
    const CompareView& compare_;
    QLabel* caption_;
    QLabel* counter_;
};

} // namespace stillpoint
