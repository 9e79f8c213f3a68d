cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

# An installed SFML 3 or 2 is used. With neither, SFML 3 is downloaded, as in SFML's own template.
find_package(SFML 3 QUIET CONFIG COMPONENTS Graphics)
if(NOT SFML_FOUND)
    find_package(SFML 2.5 QUIET CONFIG COMPONENTS graphics)
endif()
if(NOT SFML_FOUND)
    include(FetchContent)
    FetchContent_Declare(SFML GIT_REPOSITORY https://github.com/SFML/SFML.git GIT_TAG 3.0.2 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(SFML)
endif()

find_path(FLIPBOOK_FOLDER cmake/flipbookConfig.cmake.in PATHS "${PROJECT_SOURCE_DIR}/flipbook" "${PROJECT_SOURCE_DIR}/../.."
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "Flipbook's source folder")
if(NOT FLIPBOOK_FOLDER)
    message(FATAL_ERROR "Put a copy of Flipbook in ${PROJECT_SOURCE_DIR}/flipbook, or give -DFLIPBOOK_FOLDER=<its folder>.")
endif()
add_subdirectory("${FLIPBOOK_FOLDER}" flipbook)

add_executable(main src/main.cpp)
target_link_libraries(main PRIVATE flipbook::flipbook)
# The game reads its art from the source folder, so that it runs from anywhere and shows each edit at once.
target_compile_definitions(main PRIVATE "ASSETS=u8\"${PROJECT_SOURCE_DIR}/assets\"")
target_compile_options(main PRIVATE $<$<BOOL:${MSVC}>:/utf-8>)
