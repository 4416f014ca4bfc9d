#include "app/commands.hpp"

namespace stillpoint {

Command commandWithWidgets(std::string_view name, char** /*argv*/) {
    const std::map<std::string_view, Command> commands{{"", windowCommand},
                                                       {"check", checkCommand},
                                                       {"grade", gradeCommand},
                                                       {"render", renderCommand},
                                                       {"worksheet", worksheetCommand}};
    return commands.at(name);
}

} // namespace stillpoint
