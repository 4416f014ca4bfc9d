#pragma once

#include "ui/session.hpp"

#include <QIODevice>
#include <QSize>

namespace stillpoint {

/// A PDF with a page for each of the lesson's stops that the run comes to, or for each round of its comparison.
/// `onPage` hears of each, and how many there may be.
void writeHandout(Session& session, QSize size, QIODevice& device,
                  const std::function<void(std::size_t, std::size_t)>& onPage);

/// How long to run in search of a pause or a stop that may never come.
[[nodiscard]] Time patienceOf(const Session& session);

} // namespace stillpoint
