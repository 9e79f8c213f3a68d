cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

find_package(flipbook CONFIG REQUIRED COMPONENTS sprite crowd)

add_executable(game ../GridProgram.cpp)
target_link_libraries(game PRIVATE flipbook::crowd)
