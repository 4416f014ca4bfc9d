// A collection to be traced by hand. Its questions, answers and reasons are all read off a run's events.
#pragma once

#include "sim/course/solution.hpp"
#include "sim/trace/history.hpp"
#include "sim/trace/world_state.hpp"

namespace stillpoint {

struct Worksheet {
    static constexpr std::size_t mostObjects = 14;
    static constexpr std::size_t mostRoots = 5;
    static constexpr std::size_t mostFields = 3;

    enum class Ask : std::uint8_t {
        Order,
        NewAddress,
        Age,
        Field,
        Root,
        ChunkStart,
        ChunkSize,
        Count,
        CountAfter
    };

    struct Column {
        Ask ask = Ask::Order;
        std::optional<Phase> phase;
        std::string
            name; ///< stored in solutions, so it never changes; a field's is a dot and the field's name
    };
    /// An object, or a root and what it refers to.
    struct Row {
        std::string name;
        ObjectId object = 0;
        std::optional<RootSlot> root;
    };
    struct Cell {
        std::size_t row = 0;
        std::size_t column = 0;
        std::optional<std::int64_t> answer; ///< none for a dash
        // Where the run shows it.
        EventIndex position = 0;
        Time time = 0;
    };
    /// Where a reference is.
    struct Referrer {
        const Row* row = nullptr;
        std::string field; ///< empty for a root
    };

    /// Of the run's first collection, or under reference counting, of the whole run. Throws BadInput if that would
    /// not make a worksheet (worksheet_maker.cpp).
    static Worksheet of(const Scenario& scenario, const Assignments& overrides);

    /// Whether the text, as a student would write it, gives that cell's answer. A blank does not.
    [[nodiscard]] static bool isRight(const Cell& cell, const std::string& typed);
    /// The earliest first.
    [[nodiscard]] std::vector<const Cell*> wrongCells(const Answers& answers) const;

    /// Such as "A:order", or for a field, "A:.left".
    [[nodiscard]] std::string keyOf(const Cell& cell) const {
        return rows[cell.row].name + ":" + columns[cell.column].name;
    }

    /// How many of the rows have blanks. They are the first.
    [[nodiscard]] std::size_t rowsAsked() const { return std::ranges::max(cells, {}, &Cell::row).row + 1; }
    /// The fields of an object that are not null, by name.
    [[nodiscard]] std::vector<std::pair<std::string, ObjectId>> fieldsOf(ObjectId object) const;
    /// All the references to it before the collection: from roots, and then from objects.
    [[nodiscard]] std::vector<Referrer> referrersOf(ObjectId object) const;
    /// The one by which the trace first came to it.
    [[nodiscard]] Referrer finderOf(ObjectId object) const;
    /// Its place in the order of the trace, from 1, or 0.
    [[nodiscard]] std::int64_t placeOf(ObjectId object) const;
    /// Usual means with a stack.
    [[nodiscard]] TraceOrder order() const;
    [[nodiscard]] const HeapState& heapBefore() const { return before->heap; }
    [[nodiscard]] const HeapState& heapAfter() const { return after->heap; }

    std::shared_ptr<const RunTables> tables;
    std::shared_ptr<const WorldState> before;
    std::shared_ptr<const WorldState> after;
    std::vector<ObjectId> scanned; ///< in order
    std::vector<Row> rows;         ///< the objects by address, and then the roots as they were scanned
    std::vector<Column> columns;
    std::vector<Cell> cells; ///< in the order in which they are worked out
};

} // namespace stillpoint
