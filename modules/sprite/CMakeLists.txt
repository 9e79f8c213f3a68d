flipbook_add_library(sprite
    src/AnimatedSprite.cpp
    src/Combine.cpp
    src/DerivedSheets.cpp
    src/DirectionNames.cpp
    src/DirectionalClips.cpp
    src/Grid.cpp
    src/Repack.cpp
    src/RuleIndex.cpp
    src/Sheet.cpp
    src/SheetClipChanges.cpp
    src/SheetContents.cpp
    src/SheetData.cpp
    src/SheetEdits.cpp
    src/SheetFrameChanges.cpp
    src/SheetTextures.cpp
    src/SpriteAnimation.cpp
    src/SpriteCore.cpp
    src/SpriteGeometry.cpp
    src/SpriteModule.cpp
    src/SpriteSnapshot.cpp
    src/Stack.cpp
    src/StackLayer.cpp)
target_link_libraries(flipbook-sprite PUBLIC flipbook::animation flipbook::images)
flipbook_use_internal(flipbook-sprite animation images)
