#pragma once

#include "sim/scenario/lesson.hpp"

namespace stillpoint {

/// A lesson's parameters, with the values that they have in one run.
class Parameters {
public:
    /// Takes the assignments that are for parameters. Rejects one that is for no setting either.
    Parameters(std::vector<Parameter> declared, const Assignments& assignments);

    [[nodiscard]] const std::vector<Parameter>& all() const { return parameters_; }

    /// Replaces each `$name` in every text within the value. `$$` is a dollar sign.
    void fillIn(Json& json) const;

private:
    void fillIn(Token& token) const;

    std::vector<Parameter> parameters_;
};

} // namespace stillpoint
