// A log's pauses in two tables, each row with a bar of its time reaching the safepoint and at it.
#pragma once

#include "sim/exchange/log/log_digest.hpp"
#include "ui/panes/pane.hpp"

namespace stillpoint {

class LogTable : public SessionPane {
protected:
    struct Row {
        PauseGroup figures;
        QString first;         ///< the cell before the name
        std::size_t pause = 0; ///< where a click leads
    };

    LogTable(Session& session, const QString& objectName, const QString& title, QString firstHeading);

    [[nodiscard]] virtual std::size_t rowCount(const LoggedRun& log) const = 0;
    [[nodiscard]] virtual Row rowAt(std::size_t index, const LoggedRun& log) const = 0;

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) final;
    void mousePressEvent(QMouseEvent* event) final;
    void moveSelection(int by) final;

    QString firstHeading_;
    std::vector<std::pair<QRectF, std::size_t>> drawn_;
    int picked_ = -1;
};

/// By operation, the greatest total first. A click leads to its longest pause.
class LoggedOperations final : public LogTable {
public:
    explicit LoggedOperations(Session& session);

private:
    [[nodiscard]] std::size_t rowCount(const LoggedRun& log) const override;
    [[nodiscard]] Row rowAt(std::size_t index, const LoggedRun& log) const override;
};

class WorstPauses final : public LogTable {
public:
    explicit WorstPauses(Session& session);

private:
    [[nodiscard]] std::size_t rowCount(const LoggedRun& log) const override;
    [[nodiscard]] Row rowAt(std::size_t index, const LoggedRun& log) const override;
};

} // namespace stillpoint
