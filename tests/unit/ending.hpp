#pragma once

#include "sim/trace/world_state.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {

/// The picture that the events of a whole run give.
struct Ending {
    explicit Ending(const Setup& setup) : run{Run::start(setup)}, world{*run->tables()} {
        Driver driver{.onEvent = [this](const Event& event) {
            world.apply(event);
            return true;
        }};
        driver.drive(*run);
    }

    [[nodiscard]] const ObjectView& object(std::string_view name) const {
        const auto found = std::ranges::find_if(world.heap.objects, [&](const auto& entry) {
            return entry.second.name != noName && world.tables().program->texts[entry.second.name] == name;
        });
        if (found == world.heap.objects.end()) {
            throw std::logic_error{"the object is not in the heap"};
        }
        return found->second;
    }
    [[nodiscard]] bool isOld(std::string_view name) const {
        return world.heap.layout.spaceOf(object(name).address) == SpaceId::Old;
    }

    [[nodiscard]] Address addressOf(std::string_view name) const {
        return stillpoint::addressOf(object(name).address);
    }
    /// The names of these objects, which may have been freed.
    [[nodiscard]] Names namesOf(const std::vector<ObjectId>& ids) const {
        Names names;
        for (const ObjectId id : ids) {
            names.push_back(world.tables().program->texts.at(world.heap.recall(id)->name));
        }
        return names;
    }

    std::unique_ptr<Run> run;
    WorldState world;
};

} // namespace stillpoint::testing
