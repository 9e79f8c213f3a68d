flipbook_add_library(sheet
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
    src/derived/Combine.cpp
    src/derived/DerivedSheets.cpp
    src/derived/Stack.cpp
    src/derived/StackLayer.cpp
    src/directions/DirectionNames.cpp
    src/directions/DirectionalClips.cpp)
target_link_libraries(flipbook-sheet PUBLIC flipbook::animation flipbook::images)
flipbook_use_internal(flipbook-sheet animation images)
