#include "core/platform/fiber.hpp"

#include "core/platform/check.hpp"

#include <boost/context/protected_fixedsize_stack.hpp>

#include <span>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace stillpoint {

namespace context = boost::context;

/// Tells AddressSanitizer which stack is in use. ThreadSanitizer needs no such help: to it, the
/// fibers are the one thread that they really are.
class Fiber::Sanitizers {
public:
    explicit Sanitizers(const context::stack_context& stack)
        : own_{static_cast<const char*>(stack.sp) - stack.size, stack.size}, bottom_{own_.data()},
          size_{own_.size()} {}

    /// Or whatever is mapped there next would inherit the last frames' red zones.
    void stackFreed() {
#ifdef __SANITIZE_ADDRESS__
        __asan_unpoison_memory_region(own_.data(), own_.size());
#endif
    }

    void leaving([[maybe_unused]] void** fakeStack) {
#ifdef __SANITIZE_ADDRESS__
        __sanitizer_start_switch_fiber(fakeStack, bottom_, size_);
#endif
    }

    void arrived([[maybe_unused]] void* fakeStack) {
#ifdef __SANITIZE_ADDRESS__
        __sanitizer_finish_switch_fiber(fakeStack, &bottom_, &size_);
#endif
    }

private:
    std::span<const char> own_;
    // The stack that is not running.
    [[maybe_unused]] const void* bottom_;
    [[maybe_unused]] std::size_t size_;
};

Fiber::Fiber(std::function<void()> body) {
    context::protected_fixedsize_stack allocator{std::size_t{256} * 1024};
    const context::stack_context stack = allocator.allocate();
    sanitizers_ = std::make_unique<Sanitizers>(stack);
    inside_ = {std::allocator_arg, context::preallocated{stack.sp, stack.size, stack}, allocator,
               [this, run = std::move(body)](context::fiber&& resumer) {
                   sanitizers_->arrived(nullptr);
                   outside_ = std::move(resumer);
                   run();
                   finished_ = true;
                   sanitizers_->leaving(nullptr);
                   return std::move(outside_);
               }};
}

Fiber::~Fiber() {
    check(finished_, "a fiber was destroyed before it returned");
}

void Fiber::resume() {
    void* fakeStack = nullptr;
    sanitizers_->leaving(&fakeStack);
    inside_ = std::move(inside_).resume();
    sanitizers_->arrived(fakeStack);
    if (finished_) {
        sanitizers_->stackFreed();
    }
}

void Fiber::suspend() {
    void* fakeStack = nullptr;
    sanitizers_->leaving(&fakeStack);
    outside_ = std::move(outside_).resume();
    sanitizers_->arrived(fakeStack);
}

} // namespace stillpoint
