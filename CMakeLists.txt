cmake_minimum_required(VERSION 4.4)
project(Stillpoint VERSION 0.1.0 LANGUAGES CXX)

option(STILLPOINT_WINDOW "Build the window and the program; without it, only the engine and its tests" ON)
option(STILLPOINT_STRICT "Treat a strict set of warnings as errors" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Stillpoint needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Delete ${PROJECT_BINARY_DIR}, and put a later one first on PATH or name it in CXX.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Qt needs position-independent code, in which GCC would otherwise inline no function that has external linkage.
add_compile_options(-fno-semantic-interposition)

find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS context)
find_package(asmjit REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(capstone REQUIRED IMPORTED_TARGET capstone)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(cereal 1.3 REQUIRED)

if(STILLPOINT_STRICT)
    # Designated initialisers leave out the members that have defaults, on purpose.
    add_compile_options(-Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wold-style-cast -Woverloaded-virtual -Wnon-virtual-dtor -Wimplicit-fallthrough -Wformat=2
        -Wno-missing-field-initializers)
    # So that clang-tidy reads this compiler's standard library, and not the first that it finds.
    set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
    list(FILTER CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES INCLUDE REGEX "/c\\+\\+")
endif()

# Lists the sources of the calling folder and those below it.
macro(stillpoint_sources variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS *.cpp *.hpp)
endmacro()

# Parsed once for each target, and not once for each file.
set(common_headers <algorithm> <array> <atomic> <chrono> <deque> <functional> <map> <memory> <mutex> <optional> <random>
    <ranges> <set> <string> <thread> <unordered_map> <variant> <vector> <format> <boost/dynamic_bitset.hpp>)

# Each target sees only what it links: `core` no JSON, and neither `core` nor `sim` any Qt.
add_subdirectory(core)
add_subdirectory(sim)

if(STILLPOINT_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Test LinguistTools)
    find_package(QCustomPlotQt6 REQUIRED)
    find_package(CLI11 REQUIRED)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
