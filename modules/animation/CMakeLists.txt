flipbook_add_library(animation
    src/Commands.cpp
    src/Driver.cpp
    src/Easing.cpp
    src/Mode.cpp
    src/Playhead.cpp
    src/Subscribers.cpp
    src/Timeline.cpp
    src/Update.cpp
    src/Walk.cpp)
target_link_libraries(flipbook-animation PUBLIC flipbook::framework)
if(BUILD_SHARED_LIBS)
    target_compile_definitions(flipbook-animation PUBLIC FLIPBOOK_SHARED)
endif()
