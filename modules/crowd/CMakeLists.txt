flipbook_add_library(crowd
    src/Agenda.cpp
    src/Batch.cpp
    src/Crowd.cpp
    src/CrowdBytes.cpp
    src/CrowdLooks.cpp
    src/CrowdSchedule.cpp
    src/CrowdState.cpp
    src/CrowdUpdate.cpp
    src/FrameLog.cpp
    src/Members.cpp
    src/PlainSteps.cpp
    src/RadixSort.cpp
    src/Roster.cpp
    src/Rows.cpp
    src/Scan.cpp
    src/SpriteBatch.cpp)
target_link_libraries(flipbook-crowd PUBLIC flipbook::sprite)
flipbook_use_internal(flipbook-crowd animation images sheet sprite)
