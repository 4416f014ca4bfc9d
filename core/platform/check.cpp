#include "core/platform/check.hpp"

#include <cstdlib>
#include <iostream>

namespace stillpoint {

void brokenInvariant(std::string_view rule, std::source_location where) {
    std::cerr << "stillpoint: internal error: " << rule << " (" << where.file_name() << ':' << where.line()
              << ")\n";
    std::_Exit(internalErrorStatus);
}

} // namespace stillpoint
