# Writers of small files in each format, for the tests, the fuzzers' seeds and the benchmarks.
add_library(flipbook-makers STATIC AsepriteFile.cpp Examples.cpp Maps.cpp Pictures.cpp ../../support/TempFolder.cpp)
flipbook_configure(flipbook-makers)
flipbook_use_internal(flipbook-makers support)
target_include_directories(flipbook-makers PUBLIC .. ../..)
target_link_libraries(flipbook-makers PUBLIC flipbook::flipbook PRIVATE ZLIB::ZLIB GIF::GIF)
if(GIF IN_LIST FLIPBOOK_DOWNLOADED)
    flipbook_compile_download(gif-encoder GIF egif_lib.c gif_hash.c)
    target_link_libraries(flipbook-makers PRIVATE gif-encoder)
endif()
# Unoptimised copies of std::string's functions would stand in for the library's own and slow the benchmarks.
if(NOT FLIPBOOK_BUILD_BENCHMARKS AND NOT MSVC)
    target_compile_options(flipbook-makers PRIVATE -O0)
endif()
