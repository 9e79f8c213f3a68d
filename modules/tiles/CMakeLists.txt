flipbook_add_library(tiles
    src/Bands.cpp
    src/Lattice.cpp
    src/Mesh.cpp
    src/Palette.cpp
    src/TileField.cpp
    src/TileLayer.cpp
    src/Underlay.cpp)
target_link_libraries(flipbook-tiles PUBLIC flipbook::crowd)
flipbook_use_internal(flipbook-tiles crowd images sheet sprite)
