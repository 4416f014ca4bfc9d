// The first touch of a page has the kernel find and zero one, and a collection that copies into fresh memory
// would spend half its pause on that.
//
// So once a heap is in real use, a thread of its own touches the pages a few megabytes ahead of each space's top.
// It changes nothing that anyone can read, so it needs no safepoint. HotSpot has only -XX:+AlwaysPreTouch, which
// touches the whole heap at the start.
#pragma once

#include "core/heap/space.hpp"
#include "core/platform/pages.hpp"

#include <mutex>
#include <semaphore>
#include <thread>

namespace stillpoint {

class Pretoucher : Pinned {
public:
    Pretoucher(Pages& memory, const std::array<Space, spaceCount>& spaces);
    ~Pretoucher();

    /// From any thread, when a space has grown.
    void keepAhead(SpaceId space);
    /// A collection is about to fill others.
    void expectGrowth();

private:
    void wake();
    void work(const std::stop_token& stop);
    /// Returns whether there was anything to do.
    bool touchSome();

    Pages& memory_;
    const std::array<Space, spaceCount>& spaces_;
    std::array<Extent, spaceCount> extents_; ///< as they were at the start
    std::array<std::atomic<Address>, spaceCount> touched_{};
    std::atomic<bool> awake_{false};
    std::atomic<bool> started_{false};
    std::counting_semaphore<> wakes_{0};
    std::jthread thread_;
};

} // namespace stillpoint
