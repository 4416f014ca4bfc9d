#pragma once

#include "core/platform/clock.hpp"

#include <cstddef>

namespace stillpoint {

/// Zeroed memory straight from the operating system, which backs it only once it is touched.
class Pages : Pinned {
public:
    enum class Access : std::uint8_t { None, ReadWrite };

    /// Throws std::system_error if the address space cannot be had.
    explicit Pages(std::size_t bytes, Access access = Access::ReadWrite);
    ~Pages();

    [[nodiscard]] std::byte* data() const { return data_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    template <class T> [[nodiscard]] T* as() const { return reinterpret_cast<T*>(data_); }

    /// Has the system back those bytes now, without changing them.
    void touch(std::size_t from, std::size_t to);
    void protect(Access access);
    /// Keeps the kernel from merging these pages with their neighbours, which makes `protect` quicker.
    void keepApart();

private:
    std::byte* data_;
    std::size_t size_;
};

} // namespace stillpoint
