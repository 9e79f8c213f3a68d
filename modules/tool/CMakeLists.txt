add_subdirectory(src/common)
add_subdirectory(src/view)

# All of the command but main(), so that tests can run it in their own process.
add_library(flipbook-commands STATIC
    src/CommandLine.cpp
    src/Describe.cpp
    src/DescribeAsJson.cpp
    src/DescribeMap.cpp
    src/Inputs.cpp
    src/PlainText.cpp
    src/SaveFrames.cpp
    src/SheetFileText.cpp
    src/WriteSheetFile.cpp)
flipbook_configure(flipbook-commands)
flipbook_use_internal(flipbook-commands formats images sheet sprite support)
target_include_directories(flipbook-commands PUBLIC src)
target_link_libraries(flipbook-commands PRIVATE flipbook::maps flipbook-tool-common flipbook-view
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
