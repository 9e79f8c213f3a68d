# The rules need no display, and are a library so that their tests can link them.
add_library(flipbook-demo-game STATIC Body.cpp Enemy.cpp Hero.cpp Level.cpp World.cpp)
flipbook_configure(flipbook-demo-game)
target_include_directories(flipbook-demo-game INTERFACE ..)
target_link_libraries(flipbook-demo-game PUBLIC flipbook::sprite flipbook-ui)

target_sources(flipbook-demo PRIVATE GameScene.cpp Hud.cpp Scenery.cpp)
target_link_libraries(flipbook-demo PRIVATE flipbook-demo-game)
