flipbook_add_tests(maps-tests
    SOURCES BadMapTest.cpp LoadMapTest.cpp ObjectTest.cpp ReloadTest.cpp TileLayerTest.cpp
    LIBRARIES flipbook-makers)

flipbook_add_tests(maps-pixel-tests DISPLAY SOURCES PixelTest.cpp LIBRARIES flipbook-makers)
