# The rules need no display, and are a library so that their tests can link them.
add_library(flipbook-demo-duel STATIC Duel.cpp Fighter.cpp)
flipbook_configure(flipbook-demo-duel)
target_include_directories(flipbook-demo-duel PUBLIC ..)
target_link_libraries(flipbook-demo-duel PUBLIC flipbook::crowd flipbook-ui)

target_sources(flipbook-demo PRIVATE DuelScene.cpp)
target_link_libraries(flipbook-demo PRIVATE flipbook-demo-duel)
