add_subdirectory(makers)
flipbook_add_tests(formats-tests
    SOURCES AnimatedImageTest.cpp FolderTest.cpp StripTest.cpp
            AsepriteExportTest.cpp AsepriteTest.cpp AtlasTest.cpp AtlasVariantsTest.cpp GodotSceneTest.cpp ImagesTest.cpp LoadingTest.cpp SheetFileTest.cpp
    LIBRARIES flipbook-makers nlohmann_json::nlohmann_json)
flipbook_use_internal(formats-tests formats)
target_compile_definitions(formats-tests PRIVATE "FLIPBOOK_SOURCE_DIR=\"${flipbook_SOURCE_DIR}\"")
