#pragma once

#include "sim/runner/background.hpp"

#include <QCoreApplication>
#include <QPointer>

namespace stillpoint {

/// Runs `work` on another thread. Then, on this one, it hands the result to `done`, unless `context` is gone.
template <class Work, class Done> void later(QObject* context, Work work, Done done) {
    inBackground(std::packaged_task<void()>{[guard = QPointer{context}, work = std::move(work),
                                             done = std::move(done)] {
        QMetaObject::invokeMethod(
            qApp, [guard, done, result = work()] { guard ? done(result) : void(); }, Qt::QueuedConnection);
    }});
}

} // namespace stillpoint
