flipbook_add_tests(crowd-tests
    SOURCES CrowdTest.cpp LikeAPlayerTest.cpp ScanTest.cpp ../support/TempFolder.cpp
    LIBRARIES flipbook::crowd rapidcheck)
flipbook_use_internal(crowd-tests crowd)

flipbook_add_tests(crowd-pixel-tests DISPLAY SOURCES PixelTest.cpp LIBRARIES flipbook::crowd)
