#pragma once

#include "sim/runner/measurement.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace stillpoint::testing {

/// From "key=value key=value".
Assignments settings(const std::string& list);
Setup setUp(std::string_view scenario, const std::string& list = {});
Measurement measure(std::string_view scenario, const std::string& list = {});
/// A scenario of one thread, `main`, with a class Node that has the fields `next` and `other`.
std::string oneThread(std::string_view script, std::string_view more = {});
std::string readSource(const std::string& path);

/// Runs until `enough`, which sees each event after the tally has, and then stops the program.
Tally runUntil(const Setup& setup, const std::function<bool(const Tally&, const Event&)>& enough);
/// The events of a whole run.
std::vector<Event> eventsOf(const Setup& setup);

/// Those of one kind, with their threads and times.
template <class Kind> std::vector<Event> only(std::vector<Event> events) {
    std::erase_if(events, [](const Event& event) { return !event.is<Kind>(); });
    return events;
}

/// Each mode as a setting. ThreadSanitizer delivers no signal to generated code, so under it the
/// live clock has only the polling modes.
std::vector<std::string> modesUnder(std::string_view clock);
/// Every clock with every mode that it has.
std::vector<std::string> clocksAndModes();

/// Every collector but `refcount`, as a setting.
std::vector<std::string> tracers();

/// What is in an optional that the test requires to be there.
template <class Value> const Value& present(const std::optional<Value>& optional) {
    if (!optional) {
        throw std::logic_error{"a value that the test needs is missing"};
    }
    return *optional;
}

using Names = std::vector<std::string>;

} // namespace stillpoint::testing
