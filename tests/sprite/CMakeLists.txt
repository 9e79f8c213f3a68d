flipbook_add_tests(sprite-tests
    SOURCES AllocationTest.cpp CharacterTest.cpp ModuleTest.cpp ReloadTest.cpp SheetTest.cpp SnapshotTest.cpp
            ../support/Allocations.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::crowd rapidcheck)
target_compile_definitions(sprite-tests PRIVATE FLIPBOOK_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

flipbook_add_tests(sprite-pixel-tests DISPLAY SOURCES PixelTest.cpp ../support/TempFolder.cpp LIBRARIES flipbook::sprite)
