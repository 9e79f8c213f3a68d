# The window of `flipbook view`.
add_library(flipbook-view STATIC
    Camera.cpp
    Layout.cpp
    PaintPanels.cpp
    PaintStage.cpp
    PaintTimeline.cpp
    Preview.cpp
    Timeline.cpp
    Viewer.cpp
    Workbench.cpp)
flipbook_configure(flipbook-view)
target_include_directories(flipbook-view PUBLIC ..)
target_link_libraries(flipbook-view PUBLIC flipbook::sprite flipbook-ui)
