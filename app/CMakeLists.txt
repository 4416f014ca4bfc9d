stillpoint_sources(sources)
add_executable(stillpoint ${sources})
target_compile_definitions(stillpoint PRIVATE STILLPOINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(stillpoint PRIVATE stillpoint_ui CLI11::CLI11)
