cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

add_subdirectory("${FLIPBOOK_SOURCE}" flipbook)
