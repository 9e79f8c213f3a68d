cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

# The game has a Boost::headers of its own, in the folder PARENTS, and the system has none.
add_library(headers INTERFACE)
add_library(Boost::headers ALIAS headers)
target_include_directories(headers INTERFACE "$<BUILD_INTERFACE:${PARENTS}>")
set(CMAKE_DISABLE_FIND_PACKAGE_Boost ON)

add_subdirectory("${FLIPBOOK_SOURCE}" flipbook)
get_target_property(links flipbook-boost INTERFACE_LINK_LIBRARIES)
message(STATUS "Flipbook links ${links}")
