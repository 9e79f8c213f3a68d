flipbook_add_tests(framework-tests SOURCES DurationTest.cpp HostTest.cpp LIBRARIES flipbook::animation)
target_include_directories(framework-tests PRIVATE "${flipbook_SOURCE_DIR}/modules/ui/include")
