# Loading Qt's widgets takes longer than a small program runs. So `stillpoint` does without them, and hands the
# commands that need them to `stillpoint-window`, which is the same program with those commands in it.
file(GLOB shared CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(stillpoint_app OBJECT ${shared})
target_compile_definitions(stillpoint_app PRIVATE STILLPOINT_VERSION="${PROJECT_VERSION}" PUBLIC QT_NO_KEYWORDS)
target_link_libraries(stillpoint_app PUBLIC stillpoint_sim Qt6::Core PRIVATE CLI11::CLI11)

file(GLOB with_widgets CONFIGURE_DEPENDS with_widgets/*)
add_executable(stillpoint-window ${with_widgets})
target_link_libraries(stillpoint-window PRIVATE stillpoint_app stillpoint_ui)

add_executable(stillpoint without_widgets/hand_over.cpp)
target_link_libraries(stillpoint PRIVATE stillpoint_app)
add_dependencies(stillpoint stillpoint-window)
