// `java`'s flags, as settings. The table of settings says which flag sets what.
#pragma once

#include "sim/scenario/settings.hpp"

namespace stillpoint {

struct JavaFlags {
    /// Of two that disagree, the later holds. Throws BadInput for a flag that is misspelt, and for one that we
    /// do not model and that would change the result. A value's range is checked when its setting is applied.
    static JavaFlags read(std::span<const Token> flags);

    Assignments settings;
    /// About what is not modelled. Each names its flag.
    std::vector<std::string> warnings;
    /// The flags that have no effect here, as they were typed.
    std::vector<std::string> unmodelled;
    bool asksForLog = false;
};

/// Whether a word of a command line is meant as a flag of the VM, even a misspelt one.
[[nodiscard]] bool isJavaFlag(std::string_view word);

} // namespace stillpoint
