#pragma once

#include "ui/panes/code_rows.hpp"
#include "ui/panes/pane.hpp"

class QTabBar;

namespace stillpoint {

/// The method that one thread is in, as source, instructions or machine code: where its polls and
/// maps are, where the thread is, and the tables there. A click beside a source line toggles its poll.
class CodePane final : public SessionPane {
public:
    enum class Level : std::uint8_t { Source, Instructions, Machine };

    explicit CodePane(Session& session);

    [[nodiscard]] QTabBar& tabs() const { return *tabs_; }
    [[nodiscard]] Level level() const;
    /// What it shows now.
    [[nodiscard]] const std::vector<CodeRow>& rows();
    /// Where a click toggles that line's poll, if it was drawn and can have one.
    [[nodiscard]] QRectF toggleOf(std::uint32_t line) const;

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void paintListing(Canvas& canvas, QRectF area);
    void paintRow(Canvas& canvas, QRectF box, const CodeRow& row, qreal numberWidth, bool current);
    void paintRemarks(Canvas& canvas, QRectF room, const CodeRow& row, bool current) const;
    void paintTables(Canvas& canvas, QRectF area) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    [[nodiscard]] Site site() const;
    [[nodiscard]] const CompiledMethod& code() const;
    [[nodiscard]] std::uint32_t lineToToggleAt(QPointF point) const;
    /// Such as "i = 70".
    [[nodiscard]] QString numbers() const;
    /// Whether the site is where the thread is, and not just where it was last seen.
    [[nodiscard]] bool siteIsCurrent() const;

    QTabBar* tabs_;
    std::optional<std::pair<CodeId, Level>> listed_;
    std::vector<CodeRow> rows_;
    std::shared_ptr<const MachineListing> machineCode_;
    std::optional<Site> revealed_;
    std::map<std::uint32_t, QRectF> toggles_;
    std::uint32_t hovered_ = 0;
};

} // namespace stillpoint
