#include "ui/dialogs/waiting.hpp"

#include "ui/text/language.hpp"

#include <QApplication>
#include <QProgressDialog>

#include <future>

namespace stillpoint {

namespace {

struct GivenUp : std::exception {};

} // namespace

std::function<void(int)> Waiting::listener() {
    return [this](int done) {
        percent = done;
        if (cancelled) {
            throw GivenUp{};
        }
    };
}

bool waitFor(const QString& label, const std::function<void(Waiting&)>& work) {
    Waiting waiting;
    std::future<void> outcome = std::async(std::launch::async, work, std::ref(waiting));
    const auto isOver = [&](int milliseconds) {
        return outcome.wait_for(std::chrono::milliseconds{milliseconds}) == std::future_status::ready;
    };
    if (!isOver(100)) {
        QProgressDialog dialog{label, Ui::tr("Cancel"), 0, 0, QApplication::activeWindow()};
        dialog.setObjectName("waiting");
        dialog.setWindowTitle("Stillpoint");
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoClose(false);
        dialog.setAutoReset(false);
        dialog.show();
        while (!isOver(10)) {
            if (const int percent = waiting.percent; percent >= 0 && !dialog.wasCanceled()) {
                dialog.setMaximum(100);
                dialog.setValue(percent);
            }
            QCoreApplication::processEvents();
            waiting.cancelled = dialog.wasCanceled() || dialog.isHidden();
        }
    }
    try {
        outcome.get();
    } catch (const GivenUp&) {
        return false;
    }
    return !waiting.cancelled;
}

} // namespace stillpoint
