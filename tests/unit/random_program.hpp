// Random programs, and a model of the heap that shares no code with the engine.
#pragma once

#include "tests/unit/support.hpp"

#include <set>

namespace stillpoint::testing {

/// Any numbers make a valid program, so RapidCheck can shrink them freely.
using Choices = std::vector<std::uint16_t>;

class RandomProgram {
public:
    /// `heap` describes the declared objects, and `steps` the statements. It ends with a full collection.
    RandomProgram(const Choices& heap, const Choices& steps);

    /// With `others`, there are threads beside main that do the same. The model does not cover those.
    [[nodiscard]] std::string scenario(std::string_view others = {}) const;
    [[nodiscard]] std::string script() const;

    [[nodiscard]] const Names& output() const { return output_; }
    /// At the last collection, sorted.
    [[nodiscard]] Names reachable() const;
    /// Once main has returned: what the statics reach, and what a cycle does.
    [[nodiscard]] Names heldByStaticsOrCycles() const;

private:
    static constexpr int null = -1;
    static constexpr std::size_t staticCount = 3;
    static constexpr std::size_t rootCount = 14; ///< more locals than there are registers

    struct Object {
        bool isArray = false;
        std::array<int, 2> fields{null, null};
    };

    void declare(const Choices& heap);
    void step(unsigned choice);
    [[nodiscard]] std::string field(std::size_t root, std::size_t index) const;
    [[nodiscard]] std::set<int> closureOf(std::vector<int> start) const;

    std::vector<Object> objects_;
    std::vector<int> roots_ = std::vector<int>(rootCount, null);
    std::string declarations_;
    Names statements_;
    Names output_;
};

} // namespace stillpoint::testing
