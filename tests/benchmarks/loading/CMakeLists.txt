add_executable(flipbook-bench-loading Loading.cpp PeakMemory.cpp Sheets.cpp)
flipbook_configure(flipbook-bench-loading)
flipbook_use_internal(flipbook-bench-loading support)
target_link_libraries(flipbook-bench-loading PRIVATE flipbook-makers benchmark::benchmark_main)
