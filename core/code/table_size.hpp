// How much room a method's side tables take.
//
// Plain, a record is four bytes for the program counter, two for the bci if it has one, and two for
// each entry. Delta-compressed, it holds only what differs from the record before: the steps in the
// program counter and the bci, seven bits to a byte; a byte that counts the entries which came or
// went; and two bytes for each of those.
#pragma once

#include "core/code/oop_map.hpp"

#include <optional>

namespace stillpoint {

struct TableSize {
    std::int64_t plain = 0;
    std::int64_t delta = 0;

    TableSize operator+(const TableSize& other) const { return {plain + other.plain, delta + other.delta}; }
};

/// Adds up a table's records, which come in order of their program counters.
class TableSizer {
public:
    /// The entries are in order of their variables. `copies` equal records follow one another.
    void add(std::int64_t pc, std::optional<std::uint32_t> bci, const std::vector<Placed>& entries,
             std::int64_t copies);
    [[nodiscard]] TableSize size() const { return size_; }

private:
    TableSize size_;
    std::int64_t pc_ = 0;
    std::int64_t bci_ = 0;
    std::vector<Placed> entries_;
};

} // namespace stillpoint
