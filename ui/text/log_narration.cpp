#include "sim/exchange/log/logged_run.hpp"
#include "ui/text/narration.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {

namespace {

QString narrateWholeLog(const LoggedRun& log) {
    const PauseGroup& all = log.digest.all;
    const auto time = [](double value) { return stressed(toQt(formatNanoseconds(value))); };
    const QString paused = Ui::tr("Pauses: %1, which took %2 in all and %3 at worst.")
                               .arg(QString{"%L1"}.arg(all.count), time(all.total), time(all.longest));
    const QString waited = all.split
                               ? Ui::tr("Reaching the safepoints was %1 of that.").arg(time(all.reaching))
                               : Ui::tr("The log does not give the time to safepoint.");
    return paused + " " + waited +
           (log.timed ? ""
                      : " " + Ui::tr("It has no time stamps, so the gaps between pauses may be untrue."));
}

} // namespace

QString narrateLog(const LoggedRun& log, const WorldState& world) {
    const std::optional<Pause>& pause = world.threads.pause;
    if (!pause || world.threads.outcome) {
        return narrateWholeLog(log);
    }
    const PauseLog::Entry& entry = log.pause(pause->number - 1);
    const auto time = [](Time value) { return formatTime(value, ClockKind::Live); };
    QString took = Ui::tr("Pause %1, on line %2 of the log, is %3, and takes %4.")
                       .arg(QString::number(pause->number), QString::number(entry.line),
                            stressed(loggedName(log, entry.name)), time(entry.total));
    if (!log.splits(pause->number)) {
        return took;
    }
    const auto late = log.stragglers.find(entry.line);
    return took + " " + Ui::tr("Its time to safepoint is %1.").arg(time(log.reachingOf(pause->number - 1))) +
           " " +
           (late != log.stragglers.end()
                ? Ui::tr("The log names %1 as late.").arg(stressed(toQt(late->second)))
                : Ui::tr("The log does not say which thread was last."));
}

} // namespace stillpoint
