flipbook_add_library(formats
    src/animated/AnimatedImage.cpp
    src/animated/Apng.cpp
    src/aseprite/Aseprite.cpp
    src/aseprite/AsepriteJson.cpp
    src/aseprite/Blend.cpp
    src/aseprite/Composite.cpp
    src/aseprite/FrameNames.cpp
    src/aseprite/GuessSprites.cpp
    src/aseprite/Layout.cpp
    src/aseprite/LayoutByTagNames.cpp
    src/aseprite/Notes.cpp
    src/aseprite/Parse.cpp
    src/aseprite/Properties.cpp
    src/aseprite/Tags.cpp
    src/atlas/Atlas.cpp
    src/atlas/JsonFrames.cpp
    src/atlas/Polygons.cpp
    src/folder/Folder.cpp
    src/folder/GuessStrips.cpp
    src/folder/Listing.cpp
    src/folder/Neighbours.cpp
    src/folder/ReadImages.cpp
    src/godot/AnimationPlayer.cpp
    src/godot/Godot.cpp
    src/godot/Nodes.cpp
    src/godot/Resources.cpp
    src/godot/SpriteFrames.cpp
    src/godot/Tracks.cpp
    src/grid/CellGuess.cpp
    src/grid/GridImage.cpp
    src/grid/Silhouette.cpp
    src/grid/StripName.cpp
    src/libgdx/LibGdx.cpp
    src/load/Files.cpp
    src/load/Images.cpp
    src/load/Load.cpp
    src/load/LoadSheet.cpp
    src/load/OtherFormats.cpp
    src/load/Readers.cpp
    src/load/SheetBuilder.cpp
    src/load/Sources.cpp
    src/naming/FrameNumbers.cpp
    src/naming/Names.cpp
    src/naming/Symbols.cpp
    src/sheetfile/Changes.cpp
    src/sheetfile/DraftLoader.cpp
    src/sheetfile/Entry.cpp
    src/sheetfile/Shapes.cpp
    src/sheetfile/SheetFile.cpp
    src/sheetfile/SheetReader.cpp
    src/sheetfile/SourceLoader.cpp
    src/sparrow/Sparrow.cpp
    src/syntax/DataUri.cpp
    src/syntax/Godot.cpp
    src/syntax/Strings.cpp
    src/syntax/Value.cpp
    src/texturepacker/TexturePacker.cpp
    src/tiled/Parts.cpp
    src/tiled/Tiled.cpp)
flipbook_use_internal(flipbook-formats images sheet)
target_link_libraries(flipbook-formats PUBLIC flipbook::sheet)
flipbook_link_optional(flipbook-formats nlohmann_json nlohmann_json::nlohmann_json src/syntax/Json.cpp)
flipbook_link_optional(flipbook-formats pugixml pugixml::pugixml src/syntax/Xml.cpp)
flipbook_link_optional(flipbook-formats ZLIB ZLIB::ZLIB src/syntax/Inflate.cpp)
flipbook_link_optional(flipbook-formats GIF GIF::GIF src/animated/Gif.cpp)
if(FLIPBOOK_INSTALL)
    install(FILES "${flipbook_SOURCE_DIR}/docs/flipbook.schema.json" DESTINATION "${CMAKE_INSTALL_DATADIR}/flipbook")
endif()
