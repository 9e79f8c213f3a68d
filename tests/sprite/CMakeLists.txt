flipbook_add_tests(sprite-tests
    SOURCES AllocationTest.cpp CharacterTest.cpp FixtureTest.cpp LooksTest.cpp MemoryTest.cpp ModuleTest.cpp
            PropertyTest.cpp ReloadTest.cpp SheetTest.cpp SnapshotTest.cpp TransitionTest.cpp WindowTest.cpp
            ../support/Allocations.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::crowd rapidcheck)
target_compile_definitions(sprite-tests PRIVATE FLIPBOOK_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

flipbook_add_tests(sprite-pixel-tests DISPLAY
    SOURCES OriginTest.cpp PaddingTest.cpp PixelTest.cpp TargetTest.cpp TextureTest.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::sprite)

flipbook_add_tests(sheet-tests
    SOURCES DerivedSheetTest.cpp SheetDirectionsTest.cpp SheetEditsTest.cpp SheetRulesTest.cpp WatchTest.cpp
            ../support/Allocations.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::crowd)
target_compile_definitions(sheet-tests PRIVATE FLIPBOOK_SANITIZED=$<BOOL:${FLIPBOOK_SANITIZE}>)

find_package(Threads REQUIRED)
flipbook_add_tests(thread-tests DISPLAY
    SOURCES ThreadTest.cpp ../support/TempFolder.cpp LIBRARIES flipbook::crowd Threads::Threads)
