cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

# The SFML in SFML_DIR is used, or else an installed SFML 3 or 2. With none, SFML 3 is downloaded.
set(named "${SFML_DIR}") # A search that fails wipes SFML_DIR.
if(named)
    set(only_there PATHS "${named}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endif()
find_package(SFML 3 QUIET CONFIG COMPONENTS Graphics ${only_there})
if(NOT SFML_FOUND)
    find_package(SFML 2.5 QUIET CONFIG COMPONENTS graphics ${only_there})
endif()
if(NOT SFML_FOUND AND named)
    message(FATAL_ERROR "${named} has no SFML 2.5, 2.6 or 3. SFML_DIR must be the folder of SFMLConfig.cmake. "
                        "For a static SFML, also give -DSFML_STATIC_LIBRARIES=ON.")
elseif(NOT SFML_FOUND)
    option(SFML_BUILD_AUDIO "Build SFML::Audio" OFF)
    option(SFML_BUILD_NETWORK "Build SFML::Network" OFF)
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
