flipbook_add_library(sprite
    src/AnimatedSprite.cpp
    src/FileWatch.cpp
    src/Grid.cpp
    src/ImageFile.cpp
    src/Packer.cpp
    src/Sheet.cpp
    src/SheetContents.cpp
    src/SheetData.cpp
    src/SpriteAnimation.cpp
    src/SpriteCore.cpp
    src/SpriteGeometry.cpp
    src/SpriteModule.cpp
    src/SpriteSnapshot.cpp)
target_link_libraries(flipbook-sprite PUBLIC flipbook::animation)
target_include_directories(flipbook-sprite PRIVATE ../animation/src)
