// A worksheet's key, against a student who follows its printed rules and knows nothing of the engine.

#include "sim/course/worksheet.hpp"
#include "tests/unit/support.hpp"

#include <ranges>

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("worksheet");

Worksheet dealt(const std::string& lesson, int seed, const std::string& more = {}) {
    return Worksheet::of(Scenario::open(lesson), settings(std::format("deal={} {}", seed, more)));
}

class Student {
public:
    explicit Student(const Worksheet& sheet) : sheet_{sheet}, heap_{sheet.heapBefore()} {
        for (const Worksheet::Row& row : sheet.rows) {
            if (row.root) {
                reach(row.object, row.name);
            }
        }
        while (!grey_.empty()) {
            const auto next =
                sheet.order() == TraceOrder::BreadthFirst ? grey_.begin() : std::prev(grey_.end());
            const ObjectId object = *next;
            grey_.erase(next);
            scan(object);
        }
    }

    [[nodiscard]] Answers answers() const {
        const bool copies = heap_.isCollecting(Technique::Copying);
        std::vector<ObjectId> packed = reached;
        if (!copies) {
            std::ranges::sort(packed, {}, [&](ObjectId id) { return heap_.objects.at(id).address; });
        }
        std::map<ObjectId, Address> addresses;
        for (Address next = heap_.layout[copies ? SpaceId::Survivor1 : SpaceId::Old].start;
             const ObjectId id : packed) {
            addresses[id] = std::exchange(next, next + heap_.objects.at(id).size);
        }
        Answers all;
        for (const Worksheet::Row& row : sheet_.rows) {
            const auto ifAlive = [&](auto number) {
                return addresses.contains(row.object) ? std::to_string(number) : "-";
            };
            const auto address = [&](ObjectId id) {
                return ifAlive(addresses.contains(id) ? addresses.at(id) : 0);
            };
            all[row.name + ":order"] = ifAlive(std::ranges::find(reached, row.object) - reached.begin() + 1);
            all[row.name + ":address"] = all[row.name + ":holds"] = address(row.object);
            for (const auto& [field, target] : sheet_.fieldsOf(row.object)) {
                all[row.name + ":." + field] = address(target);
            }
            const Extent gap = gapAround(row.object);
            all[row.name + ":chunkStart"] = addresses.contains(row.object) ? "-" : std::to_string(gap.start);
            all[row.name + ":chunkSize"] = addresses.contains(row.object) ? "-" : std::to_string(gap.size());
        }
        return all;
    }

    std::vector<ObjectId> reached;
    std::map<ObjectId, std::string> through;

private:
    void reach(ObjectId object, const std::string& slot) {
        if (through.try_emplace(object, slot).second) {
            reached.push_back(object);
            sheet_.order() == TraceOrder::DepthFirst ? scan(object) : grey_.push_back(object);
        }
    }

    void scan(ObjectId object) {
        for (const auto& [field, target] : sheet_.fieldsOf(object)) {
            reach(target, std::ranges::find(sheet_.rows, object, &Worksheet::Row::object)->name + field);
        }
    }

    [[nodiscard]] Extent gapAround(ObjectId object) const {
        Extent gap = heap_.layout[SpaceId::Old];
        for (const ObjectId id : reached) {
            const Extent other = heap_.objects.at(id).extent();
            const bool below = other.start < heap_.objects.at(object).extent().start;
            gap = below ? Extent{std::max(gap.start, other.end), gap.end}
                        : Extent{gap.start, std::min(gap.end, other.start)};
        }
        return gap;
    }

    const Worksheet& sheet_;
    const HeapState& heap_;
    std::vector<ObjectId> grey_;
};

TEST_CASE("the rules lead to the key, and the reasons name the right reference") {
    for (const std::string lesson : {"trace-a-sweep", "trace-a-compaction", "trace-a-copy"}) {
        for (const std::string order : {"usual", "depth-first", "breadth-first"}) {
            for (int seed = 0; seed < 25; ++seed) {
                INFO(lesson, " ", order, " ", seed);
                const Worksheet sheet = dealt(lesson, seed, "traceOrder=" + order);
                const Student student{sheet};
                CHECK(sheet.wrongCells(student.answers()).empty());
                for (const auto& [object, slot] : student.through) {
                    CHECK(sheet.finderOf(object).row->name + sheet.finderOf(object).field == slot);
                }
            }
        }
    }
}

TEST_CASE("each deal is its own, and is worth tracing") {
    std::set<Answers> different;
    for (int seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        const Worksheet sheet = dealt("trace-a-compaction", seed);
        CHECK((sheet.heapAfter().objects.size() == 5 || sheet.heapAfter().objects.size() == 6));
        different.insert(Student{sheet}.answers());

        const Worksheet counts = dealt("trace-the-counts", seed);
        CHECK(counts.heapBefore().objects.size() == 8);
        CHECK(counts.heapAfter().objects.size() <= 6);
        for (const Worksheet::Cell& cell : counts.cells) {
            if (counts.columns[cell.column].ask == Worksheet::Ask::Count) {
                CHECK(cell.answer == std::ssize(counts.referrersOf(counts.rows[cell.row].object)));
            }
        }
    }
    CHECK(different.size() == 40);
}

TEST_CASE("the first wrong cell is the first to be worked out") {
    const Worksheet sheet = dealt("trace-a-compaction", 0);
    Answers answers = Student{sheet}.answers();
    answers["A:address"] = answers["E:order"] = answers["H:order"] = "9";
    auto wrong = sheet.wrongCells(answers) |
                 std::views::transform([&](const Worksheet::Cell* cell) { return sheet.keyOf(*cell); }) |
                 std::ranges::to<std::vector<std::string>>();
    CHECK(wrong == Names{"H:order", "E:order", "A:address"});
}

TEST_CASE("an answer may be written in several ways") {
    for (const char* text : {"32", " 32 ", "032", "@32", "0x20"}) {
        CHECK(Worksheet::isRight({.answer = 32}, text));
    }
    for (const char* text : {"", "-", "32.5", "3 2", "0x"}) {
        CHECK_FALSE(Worksheet::isRight({.answer = 32}, text));
    }
    CHECK((Worksheet::isRight({}, "—") && Worksheet::isRight({}, "X")));
    CHECK_FALSE((Worksheet::isRight({}, "") || Worksheet::isRight({}, "0")));
}

TEST_CASE("a young collection asks about ages, and not about what it leaves alone") {
    const Scenario scenario{
        oneThread(R"("gc young")", R"("vm": {"maxTenuringThreshold": 2}, "statics": {"s": "A"}, "objects": [
        {"name": "A", "class": "Node", "age": 1}, {"name": "B", "class": "Node", "age": 2},
        {"name": "O", "class": "Node", "space": "old", "fields": {"next": "B"}}],)"),
        "y.json"};
    const Worksheet sheet = Worksheet::of(scenario, {});
    std::map<std::string, std::optional<std::int64_t>> key;
    for (const Worksheet::Cell& cell : sheet.cells) {
        key[sheet.keyOf(cell)] = cell.answer;
    }
    CHECK(key.at("A:age") == 2);
    CHECK_FALSE(key.at("B:age"));
    CHECK(key.at("O:.next") == key.at("B:address"));
    CHECK_FALSE(key.contains("O:order"));
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
