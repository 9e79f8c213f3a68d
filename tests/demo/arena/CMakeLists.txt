flipbook_add_tests(flipbook-arena-tests SOURCES ArenaTest.cpp LIBRARIES flipbook-demo-arena flipbook-makers)
target_compile_definitions(flipbook-arena-tests PRIVATE FLIPBOOK_ART="${flipbook_SOURCE_DIR}/demo/art")
