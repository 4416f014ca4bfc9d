#pragma once

#include "ui/panes/code_rows.hpp"
#include "ui/panes/pane.hpp"

class QTabBar;

namespace stillpoint {

/// The method that one thread is in, as source, bytecode, instructions or machine code: where its polls and
/// maps are, where the thread is, and the tables there. A click picks a line; one on
/// its number toggles a breakpoint, and one beside that, its poll.
class CodePane final : public SessionPane {
public:
    enum class Level : std::uint8_t { Source, Bytecode, Instructions, Machine };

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
    [[nodiscard]] qreal tablesHeight() const { return level() == Level::Source ? 56 : 82; }
    void paintTables(Canvas& canvas, QRectF area) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void moveSelection(int by) override;
    void fillMenu(QMenu& menu) override;
    void pickLine(std::uint32_t line);
    void togglePoll(std::uint32_t line);
    /// 0 if none is picked.
    [[nodiscard]] std::uint32_t pickedLine() const;
    [[nodiscard]] Line lineOf(std::uint32_t line) const {
        return {tables().methodOf({code().id(), 0}), line};
    }
    /// Its source is shown with the polls as they now are, even before the thread has gone over to that code.
    [[nodiscard]] const CompiledMethod& listedCode() const;

    /// Where the thread is; or while the library is hidden, where the program called it.
    [[nodiscard]] Site threadsSite() const;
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
    std::vector<std::pair<QRectF, std::uint32_t>> drawn_; ///< each row, and its line
    qreal numberWidth_ = 0;
    std::uint32_t hovered_ = 0;
};

} // namespace stillpoint
