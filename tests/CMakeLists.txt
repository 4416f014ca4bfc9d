find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

function(stillpoint_test_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    # doctest would otherwise take SIGSEGV for itself, and the polling page needs it.
    target_compile_definitions(${name} PRIVATE DOCTEST_CONFIG_NO_POSIX_SIGNALS DOCTEST_CONFIG_SUPER_FAST_ASSERTS
        SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="${PROJECT_BINARY_DIR}/stillpoint")
endfunction()

stillpoint_test_program(stillpoint_tests unit stillpoint_sim doctest::doctest rapidcheck)
target_precompile_headers(stillpoint_tests PRIVATE unit/support.hpp)
set_source_files_properties(unit/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
foreach(suite class-files java-runs code collector comparison concurrent counting course diagnosis events expectations explore flags free-list generations
        live log log-reader operations playback properties protocol references roots safeguards scenario script states steering stress tiers worksheet)
    add_test(NAME ${suite} COMMAND stillpoint_tests --test-suite=${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 900 FAIL_REGULAR_EXPRESSION "assertions: +0 ")
endforeach()

if(STILLPOINT_WINDOW)
    stillpoint_test_program(stillpoint_window_tests window stillpoint_ui Qt6::Test)
    set_target_properties(stillpoint_window_tests PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
    target_precompile_headers(stillpoint_window_tests PRIVATE window/fixture.hpp)
    add_dependencies(stillpoint_window_tests stillpoint)
    foreach(part basic steering seeing teaching editing course java stored)
        add_test(NAME window-${part} COMMAND stillpoint_window_tests ${part})
        set_tests_properties(window-${part} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()

    stillpoint_test_program(stillpoint_cli_tests cli Qt6::Gui nlohmann_json::nlohmann_json doctest::doctest)
    set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_dependencies(stillpoint_cli_tests stillpoint)
    add_test(NAME command-line COMMAND stillpoint_cli_tests --test-suite-exclude=java,corpus)
    add_test(NAME java COMMAND stillpoint_cli_tests --test-suite=java)
    add_test(NAME corpus COMMAND stillpoint_cli_tests --test-suite=corpus)
    set_tests_properties(command-line java corpus PROPERTIES TIMEOUT 900)

    stillpoint_test_program(stillpoint_bench bench stillpoint_ui)
    add_dependencies(stillpoint_bench stillpoint)
endif()
