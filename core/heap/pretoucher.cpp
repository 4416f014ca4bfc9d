#include "core/heap/pretoucher.hpp"

namespace stillpoint {

namespace {

constexpr Address hugePage = Address{2} << 20;
constexpr Address lead = 3 * hugePage;

} // namespace

Pretoucher::Pretoucher(Pages& memory, const std::array<Space, spaceCount>& spaces)
    : memory_{memory}, spaces_{spaces} {
    std::ranges::transform(spaces, extents_.begin(), &Space::extent);
}

Pretoucher::~Pretoucher() {
    thread_.request_stop();
    wakes_.release();
}

void Pretoucher::keepAhead(SpaceId space) {
    const auto index = static_cast<std::size_t>(space);
    const Address top = spaces_[index].top();
    if (top >= extents_[index].start + hugePage &&
        touched_[index] < std::min(top + lead - hugePage, extents_[index].end)) {
        wake();
    }
}

void Pretoucher::expectGrowth() {
    if (started_) {
        wake();
    }
}

void Pretoucher::wake() {
    if (awake_.exchange(true)) {
        return;
    }
    wakes_.release();
    try {
        if (!started_.exchange(true)) {
            thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
        }
    } catch (const std::system_error&) {
        return; // with no thread to be had, pages are touched when they are needed
    }
}

void Pretoucher::work(const std::stop_token& stop) {
    // A collection does not say when it takes room, so look again for a while.
    constexpr int looks = 10;
    for (wakes_.acquire(); !stop.stop_requested(); wakes_.acquire()) {
        for (int idle = 0; idle < looks && !stop.stop_requested();) {
            idle = touchSome() ? 0 : idle + 1;
            std::this_thread::sleep_for(std::chrono::microseconds{idle > 0 ? 500 : 0});
        }
        awake_ = false;
    }
}

bool Pretoucher::touchSome() {
    bool any = false;
    for (std::size_t index = 0; index < spaceCount; ++index) {
        const Address top = spaces_[index].top();
        const Address from = std::max<Address>(touched_[index], top);
        const Address to = std::min(alignUp(from + 1, hugePage), extents_[index].end);
        if (from < std::min(top + lead, to)) {
            memory_.touch(from, to);
            any = true;
        }
        touched_[index] = from < top + lead ? to : from;
    }
    return any;
}

} // namespace stillpoint
