#include "core/platform/fiber.hpp"

#include "core/platform/check.hpp"
#include "core/platform/clock.hpp"

#include <boost/context/protected_fixedsize_stack.hpp>

#include <span>
#include <vector>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace stillpoint {

namespace context = boost::context;

namespace {

/// Keeps a few stacks for the thread's next fibers. Mapping them is much of a short run.
class StackAllocator {
public:
    static context::stack_context allocate() {
        std::vector<context::stack_context>& stacks = spare().stacks;
        if (stacks.empty()) {
            return fresh().allocate();
        }
        const context::stack_context stack = stacks.back();
        stacks.pop_back();
        return stack;
    }

    static void deallocate(context::stack_context& stack) noexcept {
        std::vector<context::stack_context>& stacks = spare().stacks;
        stacks.size() < stacks.capacity() ? stacks.push_back(stack) : fresh().deallocate(stack);
    }

private:
    struct Spare : Pinned {
        Spare() { stacks.reserve(16); }
        ~Spare() {
            for (context::stack_context& stack : stacks) {
                fresh().deallocate(stack);
            }
        }

        std::vector<context::stack_context> stacks;
    };

    static context::protected_fixedsize_stack fresh() { return {std::size_t{256} * 1024}; }
    static Spare& spare() {
        thread_local Spare own;
        return own;
    }
};

} // namespace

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
    const context::stack_context stack = StackAllocator::allocate();
    sanitizers_ = std::make_unique<Sanitizers>(stack);
    inside_ = {std::allocator_arg, context::preallocated{stack.sp, stack.size, stack}, StackAllocator{},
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
