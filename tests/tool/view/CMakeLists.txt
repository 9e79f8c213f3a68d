flipbook_add_tests(view-tests SOURCES WorkbenchTest.cpp LIBRARIES flipbook-view)
flipbook_add_tests(view-painting-tests DISPLAY SOURCES PaintingTest.cpp LIBRARIES flipbook-view)
