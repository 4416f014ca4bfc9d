#include "app/recorder.hpp"

#include "sim/exchange/log/logged_events.hpp"

namespace stillpoint {

Recorder::Recorder(OutputFile file, const Recipe& recipe, const RunTables& tables, const Settings& settings)
    : file_{std::move(file)}, writer_{recipe, tables, [this](std::string_view bytes) { file_.write(bytes); }},
      annotate_{logAmongEvents(tables, settings)} {}

void Recorder::add(const Event& event) {
    batch_.assign(1, event);
    if (annotate_) {
        annotate_(batch_);
    }
    for (const Event& one : batch_) {
        writer_.add(one);
    }
}

void Recorder::flushNowAndThen() {
    if (sinceFlush_.elapsed() > second / 4) {
        writer_.flush();
        sinceFlush_ = {};
    }
}

void Recorder::finish() {
    writer_.finish();
    file_.commit();
}

} // namespace stillpoint
