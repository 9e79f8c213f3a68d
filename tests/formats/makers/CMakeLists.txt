# Writers of small files in each format, for the tests, the fuzzers' seeds and the benchmarks.
add_library(flipbook-makers STATIC AsepriteFile.cpp Examples.cpp Pictures.cpp TempFolder.cpp)
flipbook_configure(flipbook-makers)
target_include_directories(flipbook-makers PUBLIC ..)
target_link_libraries(flipbook-makers PUBLIC flipbook::formats PRIVATE ZLIB::ZLIB GIF::GIF)
target_compile_options(flipbook-makers PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
