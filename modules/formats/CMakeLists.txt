flipbook_add_library(formats
    src/Atlas.cpp
    src/Files.cpp
    src/FrameNumbers.cpp
    src/Images.cpp
    src/LikeliestGrid.cpp
    src/Load.cpp
    src/LoadSheet.cpp
    src/Names.cpp
    src/OtherFormats.cpp
    src/Polygons.cpp
    src/Readers.cpp
    src/SheetBuilder.cpp
    src/Sources.cpp
    src/Symbols.cpp
    src/animations/AnimatedImage.cpp
    src/animations/Apng.cpp
    src/aseprite/Blend.cpp
    src/aseprite/Composite.cpp
    src/aseprite/FrameNames.cpp
    src/aseprite/GuessSprites.cpp
    src/aseprite/Layout.cpp
    src/aseprite/LayoutByTagNames.cpp
    src/aseprite/Notes.cpp
    src/aseprite/Parse.cpp
    src/aseprite/Tags.cpp
    src/godot/AnimationPlayer.cpp
    src/godot/Nodes.cpp
    src/godot/Resources.cpp
    src/godot/SpriteFrames.cpp
    src/godot/Tracks.cpp
    src/folder/GuessStrips.cpp
    src/folder/Listing.cpp
    src/folder/Neighbours.cpp
    src/folder/ReadImages.cpp
    src/readers/AnimatedImages.cpp
    src/readers/Aseprite.cpp
    src/readers/AsepriteJson.cpp
    src/readers/Folder.cpp
    src/readers/Godot.cpp
    src/readers/GridImage.cpp
    src/readers/JsonFrames.cpp
    src/readers/LibGdx.cpp
    src/readers/SheetFile.cpp
    src/readers/Sparrow.cpp
    src/readers/TexturePacker.cpp
    src/readers/Tiled.cpp
    src/sheetfile/Changes.cpp
    src/sheetfile/Entry.cpp
    src/sheetfile/Shapes.cpp
    src/sheetfile/SheetReader.cpp
    src/sheetfile/SourceLoader.cpp
    src/syntax/DataUri.cpp
    src/strips/CellGuess.cpp
    src/strips/Silhouette.cpp
    src/strips/StripName.cpp
    src/syntax/Godot.cpp
    src/syntax/Strings.cpp
    src/syntax/Value.cpp)
flipbook_use_internal(flipbook-formats images sprite)
target_link_libraries(flipbook-formats PUBLIC flipbook::sprite)
flipbook_link_optional(flipbook-formats nlohmann_json nlohmann_json::nlohmann_json src/syntax/Json.cpp)
flipbook_link_optional(flipbook-formats pugixml pugixml::pugixml src/syntax/Xml.cpp)
flipbook_link_optional(flipbook-formats ZLIB ZLIB::ZLIB src/Inflate.cpp)
flipbook_link_optional(flipbook-formats GIF GIF::GIF src/animations/Gif.cpp)
if(FLIPBOOK_INSTALL)
    install(FILES "${flipbook_SOURCE_DIR}/docs/flipbook.schema.json" DESTINATION "${CMAKE_INSTALL_DATADIR}/flipbook")
endif()
