#include "sim/runner/tight_loop.hpp"

#include "sim/runner/measurement.hpp"

namespace stillpoint {
namespace {

constexpr std::string_view tightLoop = R"({"vm": {"clock": "live"}, "threads": [
    {"script": ["sum = 0", {"repeat": 30000000, "do": ["sum += i"]}, "print sum"]}]})";

double timeOf(const Setup& setup) {
    return static_cast<double>(Measurement::of(setup, {}).tally.running);
}

} // namespace

double measureSlowdown(const Settings& settings) {
    Setup setup = Scenario{tightLoop, "tight loop"}.setUp();
    const double withoutPolls = timeOf(setup);
    const CompileOptions& wanted = settings.vm.compile;
    CompileOptions& compile = setup.settings.vm.compile;
    setup.settings.vm.suspension = settings.vm.suspension;
    compile.sites = wanted.sites;
    compile.countedLoopPolls =
        wanted.countedLoopPolls == CountedLoopPolls::None ? CountedLoopPolls::Every : wanted.countedLoopPolls;
    compile.stripLength = wanted.stripLength;
    compile.pollEvery = wanted.pollEvery;
    return timeOf(setup) / withoutPolls;
}

} // namespace stillpoint
