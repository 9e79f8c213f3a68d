flipbook_add_library(sprite
    src/AnimatedSprite.cpp
    src/Coats.cpp
    src/GameOrigins.cpp
    src/LooksBytes.cpp
    src/Overlap.cpp
    src/PosedFrame.cpp
    src/Sampling.cpp
    src/SheetPlayback.cpp
    src/SpriteAnimation.cpp
    src/SpriteCore.cpp
    src/SpriteLink.cpp
    src/SpriteModule.cpp
    src/SpriteSnapshot.cpp)
target_link_libraries(flipbook-sprite PUBLIC flipbook::sheet flipbook::framework)
flipbook_use_internal(flipbook-sprite animation images sheet)
