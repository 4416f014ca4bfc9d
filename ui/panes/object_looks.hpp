#pragma once

#include "sim/trace/world_state.hpp"
#include "ui/paint/canvas.hpp"

namespace stillpoint {

struct ObjectLook {
    BoxStyle box;
    QColor ink = theme::ink;
    QString tag; ///< a word for what the look means, where that is not the usual
};

/// How each object is drawn at one moment, the same in every pane.
class ObjectLooks {
public:
    enum class Standing : std::uint8_t { Reachable, Weakly, Garbage, Leaked, Floating };

    explicit ObjectLooks(const WorldState& world);

    [[nodiscard]] const Reachability& reach() const { return reach_; }
    [[nodiscard]] Standing standingOf(ObjectId id) const;
    [[nodiscard]] ObjectLook of(ObjectId id, bool lit = false) const;

    [[nodiscard]] static ObjectLook of(Standing standing);
    [[nodiscard]] static ObjectLook of(Colour colour);

private:
    const WorldState& world_;
    Reachability reach_;
    std::set<ObjectId> leaked_;
};

} // namespace stillpoint
