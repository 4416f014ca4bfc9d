# The lessons are compiled in, so that the program runs from anywhere.
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lessons})
set(entries "")
foreach(lesson IN LISTS lessons)
    file(READ ${lesson} text)
    get_filename_component(name ${lesson} NAME_WE)
    string(APPEND entries "{\"${name}\", R\"lesson(${text})lesson\"},\n")
endforeach()
file(CONFIGURE OUTPUT lessons.inc CONTENT "@entries@" @ONLY)

# So are the class library and the lessons' Java programs, which then need no JDK.
find_program(JAVAC javac HINTS ENV JAVA_HOME PATH_SUFFIXES bin REQUIRED)
file(GLOB_RECURSE java CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/library/*.java ${PROJECT_SOURCE_DIR}/scenarios/*.java)
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/bundled_files.cpp)
add_custom_command(OUTPUT ${bundle} DEPENDS ${java} bundle.cmake VERBATIM COMMAND ${CMAKE_COMMAND}
    -DJAVAC=${JAVAC} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${bundle} -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake)
set_source_files_properties(${bundle} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -Wno-c++26-extensions)

stillpoint_sources(sources)
add_library(stillpoint_sim STATIC ${sources} ${bundle})
target_precompile_headers(stillpoint_sim PRIVATE ${common_headers} ${PROJECT_SOURCE_DIR}/core/vm/run_tables.hpp)
target_include_directories(stillpoint_sim PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(stillpoint_sim PUBLIC stillpoint_core
    PRIVATE cereal::cereal nlohmann_json::nlohmann_json PkgConfig::zstd PkgConfig::zip)
