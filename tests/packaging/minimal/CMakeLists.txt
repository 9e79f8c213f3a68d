cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

foreach(package IN ITEMS nlohmann_json pugixml ZLIB GIF CLI11)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
add_subdirectory("${FLIPBOOK_SOURCE}" flipbook)

add_executable(game GridProgram.cpp)
target_link_libraries(game PRIVATE flipbook::flipbook)
