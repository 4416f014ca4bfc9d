#include "core/platform/pages.hpp"

#include "core/platform/check.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <system_error>

namespace stillpoint {
namespace {

int protection(Pages::Access access) {
    return access == Pages::Access::None ? PROT_NONE : PROT_READ | PROT_WRITE;
}

} // namespace

Pages::Pages(std::size_t bytes, Access access)
    : data_{static_cast<std::byte*>(
          mmap(nullptr, bytes, protection(access), MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))},
      size_{bytes} {
    if (data_ == MAP_FAILED) {
        throw std::system_error{errno, std::generic_category(), "cannot reserve memory"};
    }
    // Not from the very start, since zeroing one huge page would take longer than a small program runs.
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (bytes >= 2 * hugePage) {
        madvise(data_ + (hugePage / 2), bytes - (hugePage / 2), MADV_HUGEPAGE);
    }
}

Pages::~Pages() {
    munmap(data_, size_);
}

void Pages::keepApart() {
    madvise(data_, size_, MADV_DONTFORK); // any flag that the neighbours lack would do
}

// Not with madvise, whose lock on the address space would keep the polling page from being protected.
[[gnu::no_sanitize("thread")]] void Pages::touch(std::size_t from, std::size_t to) {
    constexpr std::size_t page = 4096;
    for (std::size_t at = from; at < to; at += page) {
        // Adding 0 is a write, and being atomic, it undoes nobody else's.
        __atomic_fetch_add(reinterpret_cast<volatile std::uint8_t*>(data_ + at), 0, __ATOMIC_RELAXED);
    }
}

void Pages::protect(Access access) {
    check(mprotect(data_, size_, protection(access)) == 0, "our own pages can be protected");
}

} // namespace stillpoint
