flipbook_add_tests(flipbook-game-tests SOURCES GameTest.cpp LIBRARIES flipbook-demo-game flipbook::formats)
target_compile_definitions(flipbook-game-tests PRIVATE FLIPBOOK_ART="${flipbook_SOURCE_DIR}/demo/art")

find_package(Python3 3.8 COMPONENTS Interpreter QUIET)
if(Python3_Interpreter_FOUND)
    add_test(NAME demo.art.MatchesItsSource
             COMMAND Python3::Interpreter -B "${flipbook_SOURCE_DIR}/demo/art/tools/build_art.py" --check)
    add_test(NAME demo.art.Builder COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/build_art_test.py")
endif()
