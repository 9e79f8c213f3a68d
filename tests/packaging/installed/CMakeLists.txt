cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

find_package(flipbook 2.0 CONFIG REQUIRED)

add_executable(game ../FirstProgram.cpp)
target_link_libraries(game PRIVATE flipbook::flipbook)
