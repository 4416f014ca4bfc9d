#pragma once

#include "sim/runner/cures.hpp"
#include "ui/session.hpp"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace stillpoint {

/// Names the straggler of the longest wait so far, and why it was late. Each cure that fits is a
/// button that runs the program again with it, up to the same pause.
class DiagnosisBar final : public QWidget {
public:
    explicit DiagnosisBar(Session& session);

private:
    struct Finding {
        std::int64_t pause = 0;
        Arrival straggler;
        bool arrived = true;
    };
    struct Trial {
        Cure::Kind kind;
        Finding before;
        Assignments overridesBefore;
        bool seen = false; ///< the new run has got as far as that pause
    };

    void restart();
    void refresh();
    void examineWait(const Pause& current);
    void consider(const Finding& finding);
    void showFinding(const Finding& finding);
    void showTrial(const Trial& trial, const Pause* after);
    [[nodiscard]] QString waitOf(const Finding& finding) const;
    void rerun(Assignments overrides, std::int64_t pause, std::optional<Trial> trial);

    Session& session_;
    QLabel* text_;
    QHBoxLayout* buttons_;
    std::int64_t examined_ = 0; ///< the number of the last pause that has been looked at
    std::optional<Finding> worst_;
    std::optional<Trial> trial_;
};

} // namespace stillpoint
