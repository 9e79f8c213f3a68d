# The window of `flipbook view`.
add_library(flipbook-view STATIC
    Camera.cpp
    ClipList.cpp
    Compass.cpp
    Layout.cpp
    PaintPanels.cpp
    PaintStage.cpp
    PaintTimeline.cpp
    Preview.cpp
    Timeline.cpp
    Viewer.cpp
    Workbench.cpp)
flipbook_configure(flipbook-view)
flipbook_use_internal(flipbook-view animation images sheet sprite)
target_include_directories(flipbook-view PUBLIC ..)
target_link_libraries(flipbook-view PUBLIC flipbook::sprite flipbook-tool-common flipbook-ui)
