#pragma once

#include "core/platform/clock.hpp"

#include <boost/context/fiber.hpp>

#include <functional>

namespace stillpoint {

/// A function with its own stack, which runs only while somebody resumes it.
/// Never suspend inside a `catch`, and let the function return before the fiber is destroyed.
class Fiber : Pinned {
public:
    explicit Fiber(std::function<void()> body);
    ~Fiber();

    /// Runs the fiber until it suspends or returns.
    void resume();
    /// Called on the fiber: goes back to whoever resumed it.
    void suspend();
    [[nodiscard]] bool finished() const { return finished_; }

private:
    class Sanitizers;

    std::unique_ptr<Sanitizers> sanitizers_;
    boost::context::fiber inside_;
    boost::context::fiber outside_;
    bool finished_ = false;
};

} // namespace stillpoint
