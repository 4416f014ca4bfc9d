#include "app/commands.hpp"

#include <unistd.h>

namespace stillpoint {

Command commandWithWidgets(std::string_view /*name*/, char** argv) {
    const auto other = std::filesystem::read_symlink("/proc/self/exe").replace_filename("stillpoint-window");
    execv(other.c_str(), argv);
    throw std::system_error{errno, std::generic_category(), "this command needs " + other.string()};
}

} // namespace stillpoint
