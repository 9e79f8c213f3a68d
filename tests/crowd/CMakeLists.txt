flipbook_add_tests(crowd-tests
    SOURCES CrowdTest.cpp LikeAPlayerTest.cpp ScanTest.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::crowd rapidcheck)
target_include_directories(crowd-tests PRIVATE "${flipbook_SOURCE_DIR}/modules/crowd/src")

flipbook_add_tests(crowd-pixel-tests DISPLAY SOURCES PixelTest.cpp LIBRARIES flipbook::crowd)
