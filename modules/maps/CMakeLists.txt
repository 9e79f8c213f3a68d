flipbook_add_library(maps
    src/Layer.cpp
    src/LoadMap.cpp
    src/MapLayer.cpp
    src/MapState.cpp
    src/Properties.cpp
    src/TileMap.cpp
    src/Tilesets.cpp
    src/read/CellData.cpp
    src/read/Document.cpp
    src/read/MapReader.cpp
    src/read/ObjectLayers.cpp
    src/read/Objects.cpp
    src/read/ReadProperties.cpp
    src/read/TileNumbers.cpp
    src/read/TilesetReader.cpp)
target_link_libraries(flipbook-maps PUBLIC flipbook::formats flipbook::tiles)
flipbook_use_internal(flipbook-maps crowd formats images sheet sprite tiles)
