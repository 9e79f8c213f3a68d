find_package(benchmark CONFIG REQUIRED)

add_executable(flipbook-bench Drawing.cpp Tiles.cpp Updating.cpp WholeFrame.cpp)
flipbook_configure(flipbook-bench)
flipbook_use_internal(flipbook-bench support)
target_link_libraries(flipbook-bench PRIVATE flipbook::tiles benchmark::benchmark_main)

if(FLIPBOOK_WITH_FORMATS)
    add_subdirectory(loading)
endif()
