flipbook_add_library(animation
    src/Advance.cpp
    src/Commands.cpp
    src/Cursor.cpp
    src/Driver.cpp
    src/Easing.cpp
    src/FastPath.cpp
    src/Mode.cpp
    src/PlaybackState.cpp
    src/Queries.cpp
    src/Rate.cpp
    src/Rebind.cpp
    src/Recorder.cpp
    src/Run.cpp
    src/Sequencer.cpp
    src/StepTable.cpp
    src/Subscribers.cpp
    src/Timeline.cpp
    src/Transitions.cpp
    src/Update.cpp
    src/Windows.cpp)
target_link_libraries(flipbook-animation PUBLIC flipbook::core)
if(BUILD_SHARED_LIBS)
    target_compile_definitions(flipbook-animation PUBLIC FLIPBOOK_SHARED)
endif()
