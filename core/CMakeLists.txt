stillpoint_sources(sources)
add_library(stillpoint_core STATIC ${sources})
target_include_directories(stillpoint_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(stillpoint_core
    PUBLIC Threads::Threads Boost::context fmt::fmt
    PRIVATE asmjit::asmjit PkgConfig::capstone)
