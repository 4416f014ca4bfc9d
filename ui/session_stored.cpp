// Recordings and logs: looking into one, and setting others beside it.

#include "sim/exchange/hotspot_run.hpp"
#include "sim/exchange/log/logged_run.hpp"
#include "sim/exchange/opened.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/session.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {

QString Session::warningsAbout(const Recorded& recorded) {
    if (const LoggedRun* logged = recorded.log(); logged != nullptr && logged->unreadable > 0) {
        return Ui::tr("Safepoint lines that could not be read: %1. The first is line %2: %3")
            .arg(QString::number(logged->unreadable), QString::number(logged->firstUnreadableLine),
                 toQt(logged->firstUnreadable));
    }
    if (recorded.ending == Recorded::Ending::Whole) {
        return {};
    }
    return (recorded.ending == Recorded::Ending::CutShort
                ? Ui::tr("This recording is cut short. It opens up to the cut: its first %1.")
                : Ui::tr("This recording is damaged. It opens up to the damage: its first %1."))
        .arg(formatTime(recorded.run->duration(), recorded.run->tables()->clock));
}

void Session::goToLogged(std::size_t pause) {
    const PauseLog::Entry& entry = log()->pause(pause);
    seek(entry.at + std::max<Time>(entry.total - 1, 0));
}

void Session::compareWith(const std::string& path) {
    attempt([&] {
        std::optional<Opened> file;
        waitFor(Ui::tr("Reading the file…"),
                [&](Waiting& waiting) { file.emplace(path, JavaOptions{}, waiting.listener()); });
        if (file) {
            addSide(file->requireRecorded(path));
        }
    });
}

void Session::compareWithHotSpot() {
    if (playback_->runsByItself()) {
        playback_->abandonRun(); // HotSpot gets the processors to itself, as ours will
    }
    attempt([&] {
        std::optional<Recorded> run;
        const bool done =
            waitFor(Ui::tr("Running the program on your own java…"),
                    [&run, scenario = scenario_, settings = overrides()](const Waiting& waiting) {
                        run = runOnHotSpot(scenario, settings, longestSide, waiting.cancelled);
                    });
        if (done && run) {
            addSide(*run);
        }
    });
}

void Session::addSide(const Recorded& recorded) {
    Side side = Side::of(recorded);
    std::erase_if(sides_, [&](const auto& other) { return other.first == recorded.path; });
    sides_.emplace_back(recorded.path, std::move(side));
    setView(View::SideBySide);
    if (const QString text = warningsAbout(recorded); !text.isEmpty()) {
        Q_EMIT noted(text);
    }
}

std::vector<Side> Session::sides() const {
    std::vector all{playback_->isStored() && playback_->isLive() ? Side::of(*recorded_)
                                                                 : Side::of(scenario_, overrides())};
    all.append_range(sides_ | std::views::values);
    return all;
}

} // namespace stillpoint
