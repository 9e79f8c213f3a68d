add_executable(flipbook-bench-loading Loading.cpp PeakMemory.cpp)
flipbook_configure(flipbook-bench-loading)
target_link_libraries(flipbook-bench-loading PRIVATE flipbook-makers benchmark::benchmark_main)
