add_subdirectory(makers)
flipbook_add_tests(formats-tests
    SOURCES AsepriteTest.cpp AtlasTest.cpp ImagesTest.cpp LoadingTest.cpp
    LIBRARIES flipbook-makers)
