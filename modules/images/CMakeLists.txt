# Reading, watching, checking, drawing and packing images, for the other modules. 
flipbook_add_library(images
    src/Decode.cpp
    src/FileWatch.cpp
    src/ImageHeader.cpp
    src/Packer.cpp
    src/Pixels.cpp
    src/ReadFile.cpp
    src/Shelves.cpp)
# It includes windows.h, whose macros must not reach the other sources.
set_source_files_properties(src/FileWatch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(flipbook-images PUBLIC flipbook::core)
