# The rules need no display, and are a library so that their tests can link them.
add_library(flipbook-demo-arena STATIC Arena.cpp Art.cpp Level.cpp)
flipbook_configure(flipbook-demo-arena)
target_include_directories(flipbook-demo-arena INTERFACE ..)
target_link_libraries(flipbook-demo-arena PUBLIC flipbook::maps PRIVATE flipbook-ui)

target_sources(flipbook-demo PRIVATE ArenaScene.cpp)
target_link_libraries(flipbook-demo PRIVATE flipbook-demo-arena)
