#pragma once

#include "sim/runner/comparison.hpp"
#include "ui/paint/panel.hpp"
#include "ui/session.hpp"

#include <future>
#include <thread>

namespace stillpoint {

/// Runs the session's comparison on a thread of its own, and shows it: the variants on one time
/// axis, the distribution of their waits, and a scoreboard. Of a sweep, it shows the trade-off instead.
class CompareView final : public QWidget {
    Q_OBJECT

public:
    explicit CompareView(Session& session);
    ~CompareView() override;

    /// Null while it is being measured.
    [[nodiscard]] const Comparison* result() const { return result_.get(); }
    [[nodiscard]] bool measuring() const { return job_ != nullptr; }
    /// Gives up, or if it has given up, starts again.
    void toggleMeasuring();
    /// Has that panel fill the view, or else brings the others back.
    void toggleMaximised(QWidget* panel);
    /// Brings the others back, and returns whether any were away.
    bool restorePanels();
    /// Such as "Measuring: 25%".
    [[nodiscard]] QString progress() const;
    /// Why there is no result, if the measuring failed.
    [[nodiscard]] const QString& error() const { return error_; }
    /// Blocks until the measuring is over, for a caller with no event loop.
    void finish();
    /// For the caption bar, as rich text.
    [[nodiscard]] QString caption() const;

Q_SIGNALS:
    void changed();

private:
    /// For another thread, so it has its own copy of what it needs.
    using Measurer = std::function<Comparison(const Measurement::Options&, const OnProgress&)>;

    [[nodiscard]] Measurer measurer() const;
    void restart();
    void cancel();
    void arrange();
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString verdictOnWaits() const;
    [[nodiscard]] QString verdictOnHeaps() const;
    [[nodiscard]] QString verdictOnWholeRuns() const;

    Session& session_;
    std::unique_ptr<Comparison> result_;
    QString error_;
    /// Shared with the thread that measures, which may outlast our interest.
    struct Job {
        std::atomic<bool> cancelled{false};
        std::atomic<int> percent{0};
        std::promise<Comparison> promise;
        std::future<Comparison> outcome = promise.get_future();
    };
    std::shared_ptr<Job> job_;
    QTimer looks_;
    QWidget* maximised_ = nullptr;
};

/// One of the view's panels.
class ComparePanel : public Panel {
protected:
    ComparePanel(const CompareView& view, const QString& objectName, const QString& title);
    virtual void paintResult(Canvas& canvas, QRectF aside, QRectF area,
                             const std::vector<Contender>& contenders) = 0;
    [[nodiscard]] const Comparison& comparison() const { return *view_.result(); }

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) final;

    const CompareView& view_;
};

/// Whether the contenders are judged by the pauses of a whole run, not by how one request is met.
[[nodiscard]] inline bool judgedByPauses(const Comparison& comparison) {
    return comparison.onlyAboutHeap || comparison.ofWholeRuns;
}

/// A variant that is just a suspension mode is called what the mode switch calls it.
[[nodiscard]] QString titleOf(const Contender& contender);
[[nodiscard]] QColor colourOf(std::size_t contender);

} // namespace stillpoint
