stillpoint_sources(sources)
add_library(stillpoint_ui STATIC ${sources})
# Told that the compiler has concepts, Qt 6.4's moc tries to parse the standard library's, and fails.
set_target_properties(stillpoint_ui PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
# Qt's `signals`, `slots` and `emit` are ordinary words in the engine.
target_compile_definitions(stillpoint_ui PUBLIC QT_NO_KEYWORDS)
target_precompile_headers(stillpoint_ui PRIVATE ${common_headers} <QtWidgets> ${PROJECT_SOURCE_DIR}/sim/runner/playback.hpp)
target_link_libraries(stillpoint_ui
    PUBLIC stillpoint_sim Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB icons CONFIGURE_DEPENDS ${assets}/icons/*.svg)
qt_add_resources(stillpoint_ui assets PREFIX / BASE ${assets} FILES ${icons} ${assets}/style.qss
    ${assets}/course.json ${assets}/glossary.json ${assets}/translations/settings_zh_CN.json)
# The target `update_translations` brings the catalogue up to date with the source.
qt_add_translations(stillpoint_ui
    TS_FILES ${assets}/translations/stillpoint_zh_CN.ts
    SOURCES ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete)
