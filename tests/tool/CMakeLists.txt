flipbook_add_tests(tool-tests
    SOURCES CommandLineTest.cpp DocumentTest.cpp EditPropertyTest.cpp PreviewTest.cpp WritingTest.cpp
    LIBRARIES flipbook-commands flipbook-edit flipbook-makers nlohmann_json::nlohmann_json rapidcheck)
add_test(NAME Tool.TheProgramRuns COMMAND flipbook-tool inspect "${flipbook_SOURCE_DIR}/demo/art/hero.aseprite")
set_tests_properties(Tool.TheProgramRuns PROPERTIES PASS_REGULAR_EXPRESSION "marker step")

find_program(FLIPBOOK_XDOTOOL xdotool)
if(NOT FLIPBOOK_WITH_WINDOW OR NOT FLIPBOOK_XDOTOOL OR NOT FLIPBOOK_XVFB_RUN OR CMAKE_CROSSCOMPILING)
    message(STATUS "Flipbook: leaving out the tests of the editor's window, which need Dear ImGui, xdotool and Xvfb")
    return()
endif()
flipbook_add_tests(editor-tests DISPLAY SOURCES WindowTest.cpp LIBRARIES flipbook-window flipbook-makers)
target_compile_definitions(editor-tests PRIVATE "FLIPBOOK_SOURCE=\"${flipbook_SOURCE_DIR}\""
                                                "FLIPBOOK_MANUAL=\"${flipbook_BINARY_DIR}/tests/docs\"")
flipbook_add_display_test(Viewer.OpensARealWindowAndEscQuits sh "${flipbook_SOURCE_DIR}/tests/demo/window.sh"
                          "hero.aseprite - Flipbook"
                          -- $<TARGET_FILE:flipbook-tool> view "${flipbook_SOURCE_DIR}/demo/art/hero.aseprite")
set_tests_properties(editor-tests Viewer.OpensARealWindowAndEscQuits PROPERTIES TIMEOUT 300)
