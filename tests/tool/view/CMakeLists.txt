flipbook_add_tests(view-tests SOURCES WorkbenchTest.cpp LIBRARIES flipbook-view)
flipbook_add_tests(view-painting-tests DISPLAY SOURCES PaintingTest.cpp LIBRARIES flipbook-view)

find_program(FLIPBOOK_XDOTOOL xdotool)
if(FLIPBOOK_XDOTOOL AND FLIPBOOK_XVFB_RUN)
    flipbook_add_display_test(Viewer.OpensARealWindowAndEscQuits sh "${flipbook_SOURCE_DIR}/tests/demo/window.sh"
                              "hero.aseprite - Flipbook"
                              -- $<TARGET_FILE:flipbook-tool> view "${flipbook_SOURCE_DIR}/demo/art/hero.aseprite")
    set_tests_properties(Viewer.OpensARealWindowAndEscQuits PROPERTIES TIMEOUT 120)
endif()
