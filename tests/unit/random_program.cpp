#include "tests/unit/random_program.hpp"

#include "sim/scenario/bad_input.hpp"

#include <format>
#include <ranges>

namespace stillpoint::testing {

namespace {

std::string nameOfObject(int object) {
    return object < 0 ? "null" : std::format("o{}", object);
}
std::string nameOfRoot(std::size_t root) {
    return std::format("r{}", root);
}

Names sortedNames(const std::set<int>& objects) {
    Names names;
    names.append_range(objects | std::views::transform(nameOfObject));
    std::ranges::sort(names);
    return names;
}

} // namespace

RandomProgram::RandomProgram(const Choices& heap, const Choices& steps) {
    declare(heap);
    for (std::size_t root = staticCount; root < rootCount; ++root) {
        statements_.push_back(nameOfRoot(root) + " = null");
    }
    std::ranges::for_each(steps, [this](unsigned choice) { step(choice); });
    statements_.emplace_back("gc");
}

void RandomProgram::declare(const Choices& heap) {
    const auto count = static_cast<unsigned>(std::min<std::size_t>(heap.size(), 12));
    Names objects;
    for (unsigned index = 0; index < count; ++index) {
        const auto pick = [&](unsigned shift) {
            return static_cast<int>((heap[index] >> shift) % (count + 1)) - 1;
        };
        const Object& object = objects_.emplace_back(Object{false, {pick(2), pick(7)}});
        objects.push_back(std::format(
            R"({{"name": "o{}", "class": "Node", "space": "{}", "fields": {{"next": "{}", "other": "{}"}}}})",
            index, heap[index] % 2 == 0 ? "eden" : "old", nameOfObject(object.fields[0]),
            nameOfObject(object.fields[1])));
        roots_[index % staticCount] = pick(11);
    }
    declarations_ = std::format(R"("objects": [{}], "statics": {{"r0": "{}", "r1": "{}", "r2": "{}"}})",
                                joined(objects, ", "), nameOfObject(roots_[0]), nameOfObject(roots_[1]),
                                nameOfObject(roots_[2]));
}

std::string RandomProgram::field(std::size_t root, std::size_t index) const {
    const std::array<std::array<const char*, 2>, 2> names{{{".next", ".other"}, {"[0]", "[8]"}}};
    return nameOfRoot(root) + names[objects_[roots_[root]].isArray ? 1 : 0][index];
}

void RandomProgram::step(unsigned choice) {
    const unsigned kind = choice % 16;
    const std::size_t one = choice / 16 % rootCount;
    const std::size_t other = choice / 256 % rootCount;
    const std::size_t index = choice / 4096 % 2;
    const auto add = [this](const std::string& left, const std::string& right) {
        statements_.push_back(left + " = " + right);
    };
    if (kind < 4 || roots_[one] == null) {
        roots_[one] = static_cast<int>(objects_.size());
        objects_.push_back({.isArray = kind == 0});
        add(nameOfRoot(one), std::format("new {} as o{}", kind == 0 ? "Node[9]" : "Node", roots_[one]));
    } else if (kind < 9) {
        add(field(one, index), nameOfRoot(other));
        objects_[roots_[one]].fields[index] = roots_[other];
    } else if (kind < 11) {
        add(nameOfRoot(other), field(one, index));
        roots_[other] = objects_[roots_[one]].fields[index];
    } else if (kind == 11) {
        add(nameOfRoot(one), index == 0 ? "null" : nameOfRoot(other));
        roots_[one] = index == 0 ? null : roots_[other];
    } else if (kind == 12) {
        statements_.push_back("print " + field(one, index));
        output_.push_back(nameOfObject(objects_[roots_[one]].fields[index]));
    } else if (kind == 13) {
        add("hash", nameOfRoot(one) + ".hashCode()");
    } else {
        statements_.emplace_back(
            std::array{"call churn", "call churn", "gc young", "gc"}[(std::size_t{kind - 14} * 2) + index]);
    }
}

std::string RandomProgram::script() const {
    return std::format(R"(["{}"])", joined(statements_, R"(", ")"));
}

std::string RandomProgram::scenario(std::string_view others) const {
    return std::format(R"({{"vm": {{"heap": "12k"}}, "classes": {{"Node": {{"refs": ["next", "other"]}}}}, {},
        "methods": {{"churn": [{{"repeat": 20, "do": ["junk = new byte[90]"]}}]}},
        "threads": [{{"name": "main", "script": {}}}{}]}})",
                       declarations_, script(), others);
}

std::set<int> RandomProgram::closureOf(std::vector<int> start) const {
    std::set<int> found;
    while (!start.empty()) {
        const int object = start.back();
        start.pop_back();
        if (object != null && found.insert(object).second) {
            start.append_range(objects_[object].fields);
        }
    }
    return found;
}

Names RandomProgram::reachable() const {
    return sortedNames(closureOf(roots_));
}

Names RandomProgram::heldByStaticsOrCycles() const {
    std::vector<int> held{roots_.begin(), roots_.begin() + staticCount};
    for (int object = 0; const Object& candidate : objects_) {
        if (closureOf({candidate.fields[0], candidate.fields[1]}).contains(object)) {
            held.push_back(object);
        }
        ++object;
    }
    return sortedNames(closureOf(held));
}

} // namespace stillpoint::testing
