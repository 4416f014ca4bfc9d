#include "sim/exchange/recording/recorded.hpp"

namespace stillpoint {

Recipe Recipe::of(const Scenario& scenario, std::vector<Assignments> overrides, const Setup& setup) {
    Recipe recipe{{scenario.source().text, std::filesystem::path{scenario.source().name}.filename()},
                  std::move(overrides),
                  setup.interventions};
    if (scenario.isJava()) {
        recipe.scenario.java = std::make_shared<JavaSnapshot>(scenario.javaFiles()->snapshot());
    }
    return recipe;
}

Setup Recorded::setUp(const Scenario& of) const {
    Setup setup = of.setUp(overrides.front());
    for (const Assignments& revised : overrides | std::views::drop(1)) {
        const VmOptions wanted = of.setUp(revised).settings.vm;
        setup.settings.vm.revisions.push_back({wanted.compile, wanted.collector, wanted.verify});
    }
    setup.interventions = interventions;
    setup.stored = run;
    return setup;
}

} // namespace stillpoint
