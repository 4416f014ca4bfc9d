#include "core/safepoint/suspension.hpp"

#include "core/safepoint/poll_flag.hpp"
#include "core/safepoint/poll_page.hpp"
#include "core/safepoint/preempt_anywhere.hpp"

namespace stillpoint {

SiteKind SuspensionOptions::siteKind() const {
    switch (mode) {
    case SuspensionMode::PollFlag: return SiteKind::Flag;
    case SuspensionMode::PollPage: return pagePerThread ? SiteKind::ThreadPage : SiteKind::GlobalPage;
    case SuspensionMode::Preempt: return SiteKind::Nop;
    case SuspensionMode::PreemptAnywhere: break;
    }
    return SiteKind::Anywhere;
}

std::unique_ptr<Suspension> Suspension::create(const Surroundings& surroundings) {
    switch (surroundings.options.mode) {
    case SuspensionMode::PollFlag: return std::make_unique<PollFlag>();
    case SuspensionMode::PollPage: return std::make_unique<PollPage>(surroundings);
    case SuspensionMode::Preempt: return std::make_unique<Preempt>(surroundings);
    case SuspensionMode::PreemptAnywhere: break;
    }
    return std::make_unique<PreemptAnywhere>(surroundings);
}

} // namespace stillpoint
