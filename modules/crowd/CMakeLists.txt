flipbook_add_library(crowd
    src/Crowd.cpp
    src/CrowdBytes.cpp
    src/CrowdLooks.cpp
    src/Members.cpp
    src/Roster.cpp
    src/drawing/Batch.cpp
    src/drawing/CrowdDrawing.cpp
    src/drawing/RadixSort.cpp
    src/drawing/SpriteBatch.cpp
    src/playback/CrowdPlayback.cpp
    src/playback/FrameLog.cpp
    src/playback/MemberStore.cpp
    src/playback/PlainSteps.cpp
    src/playback/Tables.cpp
    src/playback/Update.cpp)
target_link_libraries(flipbook-crowd PUBLIC flipbook::sprite)
flipbook_use_internal(flipbook-crowd animation images sheet sprite)
