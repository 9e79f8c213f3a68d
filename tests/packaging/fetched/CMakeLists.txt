cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(flipbook GIT_REPOSITORY "${FLIPBOOK_URL}" GIT_TAG release)
FetchContent_MakeAvailable(flipbook)

add_executable(game ../FirstProgram.cpp)
target_link_libraries(game PRIVATE flipbook::flipbook)
include(../CheckGuest.cmake)
