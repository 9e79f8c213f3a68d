# The demo's font, shapes and widgets, and the helpers for a window and its events, which the editor uses too.
# It is never installed.
add_library(flipbook-ui STATIC
    src/Canvas.cpp
    src/Display.cpp
    src/Font.cpp
    src/Shapes.cpp
    src/Widgets.cpp)
flipbook_configure(flipbook-ui)
target_include_directories(flipbook-ui PUBLIC include)
target_link_libraries(flipbook-ui PUBLIC flipbook::animation flipbook-support-internal PRIVATE ${CMAKE_DL_LIBS})
