flipbook_add_library(sprite
    src/AnimatedSprite.cpp
    src/Grid.cpp
    src/Packer.cpp
    src/Sheet.cpp
    src/SheetContents.cpp
    src/SheetData.cpp
    src/SpriteAnimation.cpp
    src/SpriteCore.cpp
    src/SpriteGeometry.cpp
    src/SpriteModule.cpp
    src/SpriteSnapshot.cpp)
target_link_libraries(flipbook-sprite PUBLIC flipbook::animation flipbook::images)
flipbook_use_internal(flipbook-sprite animation images)
