#pragma once

#include "ui/compare/compare_view.hpp"

class QLabel;

namespace stillpoint {

/// Says what is going on: the lesson's caption at one of its stops, and otherwise the narration.
/// The lesson's parameters are controls beside it.
class CaptionBar final : public QWidget {
public:
    /// On a stage or on paper there are no controls, and on paper no links.
    enum class Style : std::uint8_t { Desk, Stage, Paper };

    CaptionBar(Session& session, const CompareView& compare, Style style);

private:
    void refresh();
    [[nodiscard]] QString runCaption() const;
    [[nodiscard]] QString captionOf(const Stop& stop) const;
    void fitCaption();
    bool eventFilter(QObject* caption, QEvent* event) override;

    Session& session_;
    const CompareView& compare_;
    Style style_;
    QString text_; ///< before the links
    QLabel* caption_;
    QLabel* counter_;
};

} // namespace stillpoint
