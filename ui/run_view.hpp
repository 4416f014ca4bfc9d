#pragma once

#include "ui/session.hpp"

#include <QWidget>

namespace stillpoint {

/// The panes of one run, or those of them that the lesson asks for.
class RunView final : public QWidget {
public:
    explicit RunView(Session& session);
};

} // namespace stillpoint
