# Reading, watching and checking files and images, for the other modules. It has no public header.
flipbook_add_library(images
    src/FileWatch.cpp
    src/ImageFile.cpp)
target_link_libraries(flipbook-images PUBLIC flipbook::framework)
