stillpoint_sources(sources)
add_library(stillpoint_core STATIC ${sources})
target_precompile_headers(stillpoint_core PRIVATE ${common_headers})
target_include_directories(stillpoint_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(stillpoint_core
    PUBLIC Threads::Threads Boost::context
    PRIVATE asmjit::asmjit PkgConfig::capstone)

# A fiber's first frames never return, and ThreadSanitizer would keep every one of them.
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    set_source_files_properties(platform/fiber.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
        SKIP_PRECOMPILE_HEADERS ON)
endif()
