flipbook_add_library(crowd
    src/SpriteBatch.cpp)
target_link_libraries(flipbook-crowd PUBLIC flipbook::sprite)
