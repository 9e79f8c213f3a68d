flipbook_add_library(animation
    src/Easing.cpp
    src/animators/Mode.cpp
    src/bytes/Bytes.cpp
    src/bytes/ReadState.cpp
    src/bytes/ReadStateVersion1.cpp
    src/bytes/WriteState.cpp
    src/player/CachedState.cpp
    src/player/Driver.cpp
    src/player/Recorder.cpp
    src/player/Subscribers.cpp
    src/player/Update.cpp
    src/rules/Advance.cpp
    src/rules/Commands.cpp
    src/rules/Cursor.cpp
    src/rules/PlaybackState.cpp
    src/rules/Queries.cpp
    src/rules/Rate.cpp
    src/rules/Rebind.cpp
    src/rules/Run.cpp
    src/rules/Sequencer.cpp
    src/rules/StepTable.cpp
    src/rules/Timeline.cpp
    src/rules/Transitions.cpp
    src/rules/Windows.cpp
    src/rules/WithinFrame.cpp)
target_link_libraries(flipbook-animation PUBLIC flipbook::core)
if(BUILD_SHARED_LIBS AND WIN32)
    target_compile_definitions(flipbook-animation PUBLIC FLIPBOOK_SHARED)
endif()
