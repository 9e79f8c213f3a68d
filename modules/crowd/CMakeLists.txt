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
target_include_directories(flipbook-crowd PRIVATE ../animation/src ../sprite/src)
