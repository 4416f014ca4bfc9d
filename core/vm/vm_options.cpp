#include "core/vm/vm_options.hpp"

namespace stillpoint {

std::optional<Revision> VmOptions::revisionTo(const VmOptions& wanted) const {
    const auto take = [](auto& into, const auto& from, auto... members) {
        ((into.*members = from.*members), ...);
    };
    VmOptions revised = *this;
    take(revised, wanted, &VmOptions::verify, &VmOptions::revisions);
    using Compile = CompileOptions;
    take(revised.compile, wanted.compile, &Compile::addedPolls, &Compile::removedPolls,
         &Compile::countedLoopPolls, &Compile::stripLength, &Compile::pollEvery, &Compile::countsLongLoops,
         &Compile::pollsExceptionEdges, &Compile::interpreterStopsAnywhere);
    using Gc = CollectorOptions;
    take(revised.collector, wanted.collector, &Gc::order, &Gc::maxTenuringThreshold,
         &Gc::targetSurvivorPercent, &Gc::pretenureSize, &Gc::risksPromotionFailure, &Gc::triggerPercent,
         &Gc::softLifetimePerMb, &Gc::collectsAlways, &Gc::stepCost);
    return revised == wanted ? std::optional{Revision{wanted.compile, wanted.collector, wanted.verify}}
                             : std::nullopt;
}

} // namespace stillpoint
