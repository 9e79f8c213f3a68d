flipbook_add_tests(framework-tests SOURCES DurationTest.cpp HostTest.cpp LIBRARIES flipbook::framework flipbook::animation)
