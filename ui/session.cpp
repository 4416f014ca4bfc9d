// Which run the session shows, and in which view.

#include "ui/session.hpp"

#include "sim/exchange/log/logged_events.hpp"
#include "sim/exchange/log/logged_run.hpp"
#include "sim/exchange/opened.hpp"
#include "sim/runner/background.hpp"
#include "sim/runner/comparison.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

namespace {

/// A lesson is written for each clock that it suits.
bool isAsWritten(const Setup& setup, const Scenario& scenario) {
    try {
        const Setup written = scenario.setUp({Assignment::of("clock", setup.settings.given.at("clock"))});
        const auto value = [](const Parameter& parameter) { return parameter.value.text; };
        return written.settings.given == setup.settings.given &&
               std::ranges::equal(written.parameters, setup.parameters, {}, value, value);
    } catch (const BadInput&) {
        return false;
    }
}

} // namespace

Session::Session(Scenario scenario, Assignments overrides, std::shared_ptr<const Recorded> recorded)
    : scenario_{std::move(scenario)}, recorded_{std::move(recorded)} {
    beginOpened(std::move(overrides));
    connect(&frames_, &QTimer::timeout, this, &Session::frame);
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.start(std::chrono::milliseconds{16});
}

Session::~Session() {
    playback_.reset();
    awaitBackground();
}

Session::View Session::viewOf(const Lesson& lesson) {
    const std::optional<Pane> whole = lesson.showsOneOf(Pane::Compare, Pane::Sweep);
    if (!whole) {
        return View::Run;
    }
    return whole == Pane::Compare ? View::Compare : View::Sweep;
}

bool Session::departed() const {
    return !beganAsWritten_ ||
           std::ranges::any_of(playback_->setup().interventions,
                               [this](const Intervention& one) { return one.at < playback_->time(); });
}

bool Session::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) { // bad input, or more than the system will give
        Q_EMIT failed(QString::fromUtf8(error.what()));
        return false;
    }
    return true;
}

Assignments Session::assignmentsFor(const Assignments& overrides, View view) const {
    // Stepped, a comparison is there at once and covers every phase. The user can still choose live.
    // A Java program may be far too long for that.
    const bool stepped = view != View::Run && view != View::SideBySide &&
                         lesson().suits(ClockKind::Stepped) && !scenario_.isJava();
    return (stepped ? Assignments{Assignment::of("clock", "stepped")} : Assignments{}) + overrides;
}

Session::Branch Session::fromStart(Assignments overrides) const {
    if (log() != nullptr) {
        throw std::runtime_error{Ui::tr("A log has no program to run, and so no settings.").toStdString()};
    }
    Setup setup = scenario_.setUp(assignmentsFor(overrides, view_));
    return {std::move(setup), {std::move(overrides)}};
}

void Session::beginOpened(Assignments overrides, Time time) {
    view_ = recorded_ ? View::Run : viewOf(lesson());
    if (recorded_ && overrides.empty()) {
        begin({recorded_->setUp(scenario_), recorded_->overrides});
        return;
    }
    Branch branch = fromStart(recorded_ ? recorded_->overrides.back() + overrides : std::move(overrides));
    branch.time = time;
    begin(std::move(branch));
}

void Session::begin(Branch branch) {
    if (playback_ && playback_->isLive()) {
        playback_->abandonRun(); // or its threads would compete with the new ones
    }
    auto settings = std::make_unique<Settings>(branch.overrides.size() == 1
                                                   ? branch.setup.settings
                                                   : fromStart(branch.overrides.back()).setup.settings);
    const bool asWritten = branch.overrides.front().empty() || isAsWritten(branch.setup, scenario_);
    playback_ = std::make_unique<Playback>(std::move(branch.setup), lesson().stops,
                                           Recording::defaultCapacity, logAmongEvents);
    beganAsWritten_ = asWritten;
    playback_->setBreakpoints(breakpoints_);
    playback_->hideInternals(!showsInternals_);
    settings_ = std::move(settings);
    overrides_ = std::move(branch.overrides);
    if (comparing() && playback_->isLive()) {
        playback_->abandonRun(); // a live comparison needs the processors to itself
    }
    selection_ = branch.selection;
    storyThread_ = tables().program->mostCompiledThread();
    sinceFrame_.start();
    Q_EMIT restarted();
    send([&] {
        playing_ = playback_->isLive() && !comparing() && log() == nullptr;
        if (log() != nullptr) {
            playback_->seekTime(never);
        } else if (!playback_->isLive() && branch.time >= 0) {
            playback_->seekPlace(branch.position, branch.time);
        }
    });
}

bool Session::open(const std::string& pathOrLesson, const JavaOptions& java) {
    std::optional<Opened> file;
    const auto readIt = [&](Waiting& waiting) { file.emplace(pathOrLesson, java, waiting.listener()); };
    if (!attempt([&] { waitFor(Ui::tr("Reading the file…"), readIt); }) || !file) {
        return false;
    }
    Q_EMIT read(file->scenario);
    const std::optional<Solution>& solution = file->solution;
    return load(file->scenario, file->recorded) && (!solution || attempt([&] { retrace(*solution); }));
}

void Session::retrace(const Solution& solution) {
    constexpr Ticks farthest = 5000;
    const Time end = solution.moves.empty() ? farthest : solution.moves.back().at + farthest;
    Assignments overrides = solution.settings;
    if (scenario_.setUp(overrides).settings.clock == ClockKind::Live) {
        overrides.push_back(Assignment::of("clock", "stepped"));
    }
    Branch branch{solution.setUp(scenario_), {std::move(overrides)}, never, lesson().worksheet ? -1 : end};
    view_ = View::Run;
    begin(std::move(branch));
    Q_EMIT solutionOpened(solution);
    if (solution.tickCosts != tickCostsVersion && !lesson().worksheet) {
        Q_EMIT noted(Ui::tr("This solution was made with version %1 of the tick costs, and this is version "
                            "%2, so it may not run as it did.")
                         .arg(solution.tickCosts)
                         .arg(tickCostsVersion));
    }
}

bool Session::visit(Assignments overrides, EventIndex position, Time time) {
    return attempt([&] {
        overrides.push_back(Assignment::of("clock", "stepped"));
        Branch branch = fromStart(std::move(overrides));
        branch.position = position;
        branch.time = time;
        view_ = View::Run;
        fork(std::move(branch));
    });
}

bool Session::load(const ScenarioText& source, std::shared_ptr<const Recorded> recorded) {
    const bool same = source.name == scenario_.source().name;
    const bool edited = same && source.text != scenario_.source().text;
    return attempt([&] {
        Scenario earlier = std::exchange(scenario_, Scenario{source, &scenario_});
        const std::tuple before{view_, round_, breakpoints_, std::exchange(recorded_, std::move(recorded))};
        view_ = viewOf(lesson());
        round_ = 0;
        breakpoints_.clear();
        try {
            beginOpened({}, edited && canFork() && playback_->time() > 0 ? playback_->time() : -1);
        } catch (...) {
            scenario_ = std::move(earlier);
            std::tie(view_, round_, breakpoints_, recorded_) = before;
            throw;
        }
        undo_.clear();
        redo_.clear();
        sides_.clear();
        Q_EMIT opened();
        Q_EMIT changed();
        if (const QString text = warnings(); !text.isEmpty()) {
            Q_EMIT noted(text);
        }
    });
}

QString Session::warnings() const {
    return recorded_ ? warningsAbout(*recorded_) : toQt(joined(scenario_.warnings(), "\n"));
}

bool Session::setOverrides(Assignments overrides) {
    return attempt([&] { fork(fromStart(std::move(overrides))); });
}

void Session::reset() {
    attempt([&] {
        if (log() != nullptr) {
            seek(log()->start());
        } else if (playback_->isStored()) {
            begin({playback_->setup(), overrides_});
        } else {
            playback_->setup().interventions.empty() ? begin(fromStart(overrides()))
                                                     : fork(fromStart(overrides()));
        }
    });
}

void Session::setView(View view) {
    view_ = log() != nullptr && view != View::Run ? View::SideBySide : view;
    playing_ = false;
    attempt([&] {
        // A stepped or a stored run can wait where it is. A live one cannot, and would disturb the measuring.
        if (std::optional branch =
                playback_->isStored() ? std::nullopt : std::optional{fromStart(overrides())};
            branch && (playback_->isLive() || branch->setup.settings.clock == ClockKind::Live)) {
            begin(std::move(*branch));
        } else {
            Q_EMIT restarted();
            Q_EMIT changed();
        }
    });
}

bool Session::compareOn(const std::string& key, const std::vector<std::string>& values) {
    return attempt([&] {
        std::vector<Variant> chosen;
        for (const std::string& value : values) {
            const std::string name = std::format("{}: {}", key, value);
            const bool speaksForItself = key == "suspension" || key == "collector";
            chosen.push_back(
                {name, Text::plain(speaksForItself ? value : name), {}, {Assignment::of(key, value)}});
            static_cast<void>(
                scenario_.setUp(assignmentsFor(overrides(), View::Setting) + chosen.back().assignments));
        }
        chosenVariants_ = std::move(chosen);
        setView(View::Setting);
    });
}

std::vector<Variant> Session::variants() const {
    switch (view_) {
    case View::Sweep: return pollSpacings(settings());
    case View::Collectors: return collectorVariants(scenario_, assignments());
    case View::Setting: return chosenVariants_;
    default: return variantsOf(lesson());
    }
}

void Session::setRound(std::size_t round) {
    if (round < lesson().rounds.size() && round != round_) {
        round_ = round;
        reset();
    }
}

void Session::showInternals(bool shown) {
    showsInternals_ = shown;
    playback_->hideInternals(!shown);
    Q_EMIT changed();
}

void Session::select(const Selection& selection) {
    selection_ = selection;
    Q_EMIT changed();
}

} // namespace stillpoint
