#include "core/platform/pages.hpp"

#include "core/platform/check.hpp"

#include <sys/mman.h>
#include <unistd.h>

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

void Pages::touch(std::size_t from, std::size_t to) {
    constexpr int populateWrite = 23; // MADV_POPULATE_WRITE, of Linux 5.14, which older headers lack
    const std::size_t start = from / getpagesize() * getpagesize();
    madvise(data_ + start, to - start, populateWrite);
}

void Pages::protect(Access access) {
    check(mprotect(data_, size_, protection(access)) == 0, "our own pages can be protected");
}

} // namespace stillpoint
