flipbook_add_tests(crowd-tests
    SOURCES BatchTest.cpp CrowdTest.cpp DirectionTimingTest.cpp EnemyTest.cpp FrameDataTest.cpp LikeAPlayerTest.cpp
            MoveTest.cpp PropertyTest.cpp SavedCrowdTest.cpp ScanTest.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::crowd rapidcheck)
target_compile_definitions(crowd-tests PRIVATE FLIPBOOK_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
flipbook_use_internal(crowd-tests crowd)

flipbook_add_tests(crowd-pixel-tests DISPLAY
    SOURCES ExactPixelTest.cpp FlashPixelTest.cpp PixelTest.cpp StyleTest.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::crowd rapidcheck)
