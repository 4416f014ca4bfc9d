#pragma once

#include "ui/session.hpp"

namespace stillpoint {

/// Asks for a line or a collection, and has the session skip to it.
void askWhereToSkip(QWidget* parent, Session& session);

} // namespace stillpoint
