# The editor's core, which needs no window, and what it shares with the other commands.
add_library(flipbook-edit STATIC
    src/common/DirectionalClip.cpp
    src/common/SheetFileText.cpp
    src/edit/Document.cpp
    src/edit/Draft.cpp
    src/edit/EditClips.cpp
    src/edit/EditFrames.cpp
    src/edit/EditItems.cpp
    src/edit/EditTimeline.cpp
    src/edit/Item.cpp
    src/edit/Json.cpp
    src/edit/JsonText.cpp
    src/edit/Origin.cpp
    src/edit/Spelling.cpp
    src/edit/TextFile.cpp
    src/preview/ClipList.cpp
    src/preview/Compass.cpp
    src/preview/Preview.cpp)
flipbook_configure(flipbook-edit)
target_include_directories(flipbook-edit PUBLIC src)
target_link_libraries(flipbook-edit PRIVATE nlohmann_json::nlohmann_json PUBLIC flipbook::formats flipbook::sprite
    flipbook-formats-internal flipbook-images-internal flipbook-sheet-internal flipbook-support-internal)
target_compile_options(flipbook-edit PRIVATE ${FLIPBOOK_EDITOR_OPTIONS})

add_subdirectory(src/window)

# All of the command but main(), so that tests can run it in their own process.
add_library(flipbook-commands STATIC
    src/CommandLine.cpp
    src/Describe.cpp
    src/DescribeAsJson.cpp
    src/DescribeMap.cpp
    src/Inputs.cpp
    src/PlainText.cpp
    src/SaveFrames.cpp
    src/WriteSheetFile.cpp)
flipbook_configure(flipbook-commands)
flipbook_use_internal(flipbook-commands formats images sheet sprite support)
target_include_directories(flipbook-commands PUBLIC src)
target_link_libraries(flipbook-commands PRIVATE flipbook::maps flipbook-edit flipbook-window
                                                 CLI11::CLI11 nlohmann_json::nlohmann_json)
# Optimising CLI11 fully takes long and gains nothing.
set_source_files_properties(src/CommandLine.cpp PROPERTIES
    COMPILE_DEFINITIONS "FLIPBOOK_VERSION=\"${flipbook_VERSION}\""
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)

flipbook_add_program(flipbook-tool src/main.cpp)
set_target_properties(flipbook-tool PROPERTIES OUTPUT_NAME flipbook)
target_link_libraries(flipbook-tool PRIVATE flipbook-commands)
flipbook_use_internal(flipbook-tool support)
if(MINGW)
    target_link_options(flipbook-tool PRIVATE -municode)
endif()
