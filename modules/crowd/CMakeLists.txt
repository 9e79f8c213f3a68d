flipbook_add_library(crowd
    src/Crowd.cpp
    src/CrowdState.cpp
    src/CrowdUpdate.cpp
    src/Head.cpp
    src/Members.cpp
    src/Scan.cpp
    src/SpriteBatch.cpp
    src/Steps.cpp
    src/Sweep.cpp)
target_link_libraries(flipbook-crowd PUBLIC flipbook::sprite)
flipbook_use_internal(flipbook-crowd animation images sprite)
