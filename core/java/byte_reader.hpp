#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace stillpoint::java {

/// Why a Java program cannot be run. Whoever knows where the trouble lies fills that in.
class Unlinkable : public std::runtime_error {
public:
    explicit Unlinkable(const std::string& cause, std::string where = {}, std::uint32_t whereLine = 0)
        : std::runtime_error{cause}, file{std::move(where)}, line{whereLine} {}

    std::string file;
    std::uint32_t line;
};

inline void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw Unlinkable{otherwise};
    }
}

/// Reads big-endian numbers, and never past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_{bytes} {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] bool atEnd() const { return offset_ == bytes_.size(); }

    std::string_view take(std::size_t count) {
        require(count <= bytes_.size() - offset_, "the class file is cut short; compile it again");
        offset_ += count;
        return bytes_.substr(offset_ - count, count);
    }

    std::uint8_t u1() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u2() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u4() { return static_cast<std::uint32_t>(number(4)); }
    std::uint64_t u8() { return number(8); }
    std::int32_t s1() { return (u1() ^ 0x80) - 0x80; }
    std::int32_t s2() { return static_cast<std::int16_t>(u2()); }
    std::int32_t s4() { return static_cast<std::int32_t>(u4()); }

private:
    std::uint64_t number(std::size_t size) {
        std::uint64_t value = 0;
        for (const char byte : take(size)) {
            value = (value << 8) | static_cast<std::uint8_t>(byte);
        }
        return value;
    }

    std::string_view bytes_;
    std::size_t offset_ = 0;
};

} // namespace stillpoint::java
