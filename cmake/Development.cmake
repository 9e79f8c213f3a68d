# Settings for building Flipbook on its own. A parent project sees none of them.

option(BUILD_TESTING "Build the tests" ON)
option(FLIPBOOK_BUILD_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
option(FLIPBOOK_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(FLIPBOOK_TEST_PACKAGING "Also test each header alone, compilers' errors and outside projects" ON)
option(FLIPBOOK_PRECOMPILE_TESTS "Give the test programs one precompiled header" OFF)
option(FLIPBOOK_PRECOMPILE_LIBRARIES "Give the libraries and programs another, if the tests are built" OFF)
option(FLIPBOOK_OPTIMISE_EDITOR "Optimise the editor and Dear ImGui too, which takes minutes" ON)
option(FLIPBOOK_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(FLIPBOOK_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 $<$<BOOL:${FLIPBOOK_WARNINGS_AS_ERRORS}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic $<$<BOOL:${FLIPBOOK_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(NOT FLIPBOOK_OPTIMISE_EDITOR AND NOT MSVC)
    set(FLIPBOOK_EDITOR_OPTIONS -O0)
endif()

# Unlike RUNPATH, RPATH also lets a shared SFML outside the system's folders find its own other libraries.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(LINKER:--disable-new-dtags)
endif()

if(FLIPBOOK_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
# An outside project could not link libraries that were built with sanitizers.
if(FLIPBOOK_SANITIZE OR FLIPBOOK_BUILD_FUZZERS OR CMAKE_CROSSCOMPILING)
    set(FLIPBOOK_TEST_PACKAGING OFF)
endif()
if(FLIPBOOK_BUILD_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
