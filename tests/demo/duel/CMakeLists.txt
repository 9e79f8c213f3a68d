flipbook_add_tests(flipbook-duel-tests SOURCES DuelTest.cpp ../../support/TempFolder.cpp
                   LIBRARIES flipbook-demo-duel flipbook::formats)
target_compile_definitions(flipbook-duel-tests PRIVATE FLIPBOOK_ART="${flipbook_SOURCE_DIR}/demo/art")
