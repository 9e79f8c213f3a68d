add_executable(flipbook-bench-loading Loading.cpp Maps.cpp PeakMemory.cpp Sheets.cpp)
# Its operator new must not be inlined into the benchmarks, where GCC takes its header for an overrun.
set_source_files_properties(PeakMemory.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
flipbook_configure(flipbook-bench-loading)
flipbook_use_internal(flipbook-bench-loading support images)
target_link_libraries(flipbook-bench-loading PRIVATE flipbook-makers benchmark::benchmark_main)
