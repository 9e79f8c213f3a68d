cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

# The game has SFML already, and Flipbook must use that one rather than search again.
if(SFML_MAJOR EQUAL 3)
    find_package(SFML 3 REQUIRED CONFIG COMPONENTS Graphics)
else()
    find_package(SFML 2.5 REQUIRED CONFIG COMPONENTS graphics)
endif()
set(CMAKE_DISABLE_FIND_PACKAGE_SFML ON)

include(CTest)
include(FetchContent)
FetchContent_Declare(flipbook GIT_REPOSITORY "${FLIPBOOK_URL}" GIT_TAG release)
FetchContent_MakeAvailable(flipbook)

add_executable(game ../FirstProgram.cpp)
target_link_libraries(game PRIVATE flipbook::flipbook)
include(../CheckGuest.cmake)
