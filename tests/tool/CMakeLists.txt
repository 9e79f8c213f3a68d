flipbook_add_tests(tool-tests
    SOURCES CommandLineTest.cpp WritingTest.cpp
    LIBRARIES flipbook-commands flipbook-makers nlohmann_json::nlohmann_json)
add_test(NAME Tool.TheProgramRuns COMMAND flipbook-tool inspect "${flipbook_SOURCE_DIR}/demo/art/hero.aseprite")
set_tests_properties(Tool.TheProgramRuns PROPERTIES PASS_REGULAR_EXPRESSION "marker step")

add_subdirectory(view)
