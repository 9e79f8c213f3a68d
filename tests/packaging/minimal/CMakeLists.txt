cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

add_subdirectory("${FLIPBOOK_SOURCE}" flipbook)

add_executable(game LackingProgram.cpp)
target_link_libraries(game PRIVATE flipbook::formats)
add_executable(grids ../GridProgram.cpp)
target_link_libraries(grids PRIVATE flipbook::flipbook)
