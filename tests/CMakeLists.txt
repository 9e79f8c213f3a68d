find_package(GTest CONFIG QUIET)
find_package(rapidcheck CONFIG QUIET)
if(NOT TARGET GTest::gmock_main OR NOT TARGET rapidcheck)
    message(STATUS "Flipbook: leaving out the tests, which need\n"
                   "     GoogleTest (apt: libgtest-dev libgmock-dev, vcpkg: gtest)\n"
                   "     RapidCheck (apt: librapidcheck-dev, vcpkg: rapidcheck)")
    return()
endif()
include(GoogleTest)
set(FLIPBOOK_PROPERTY_PARAMS "seed=1 max_success=300" CACHE STRING "RapidCheck's settings under CTest")

# Window tests get a display of their own where Xvfb exists, and use the desktop elsewhere.
find_program(FLIPBOOK_XVFB_RUN xvfb-run)
set(FLIPBOOK_WITH_DISPLAY "")
if(FLIPBOOK_XVFB_RUN)
    set(FLIPBOOK_WITH_DISPLAY "${FLIPBOOK_XVFB_RUN}" --auto-servernum "--server-args=-noreset -screen 0 1280x800x24")
endif()

# flipbook_add_display_test(<name> <command>...) runs a command that needs a display.
function(flipbook_add_display_test name)
    add_test(NAME ${name} COMMAND ${FLIPBOOK_WITH_DISPLAY} ${ARGN})
    # The lock keeps two xvfb-runs from picking one display. The OpenGL driver leaks at exit.
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endfunction()

# flipbook_add_tests(<target> [DISPLAY] SOURCES <file>... LIBRARIES <target>...) makes a GoogleTest program.
# Without DISPLAY its tests run with none, which shows that they need none.
function(flipbook_add_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg DISPLAY "" "SOURCES;LIBRARIES")
    add_executable(${target} ${arg_SOURCES})
    flipbook_configure(${target})
    target_include_directories(${target} PRIVATE "${flipbook_SOURCE_DIR}/tests")
    flipbook_use_internal(${target} support images animation sprite)
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} GTest::gmock_main)
    # Optimising tests takes far longer than running them.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    if(arg_DISPLAY)
        flipbook_add_display_test(${target} $<TARGET_FILE:${target}>)
    else()
        gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                             PROPERTIES ENVIRONMENT_MODIFICATION DISPLAY=unset:
                                        ENVIRONMENT "RC_PARAMS=${FLIPBOOK_PROPERTY_PARAMS}")
    endif()
endfunction()

add_subdirectory(framework)
add_subdirectory(animation)
add_subdirectory(sprite)
add_subdirectory(crowd)
add_subdirectory(compatibility)
if(FLIPBOOK_WITH_FORMATS)
    add_subdirectory(formats)
    add_subdirectory(docs)
endif()
if(FLIPBOOK_WITH_TOOL)
    add_subdirectory(tool)
endif()
if(FLIPBOOK_WITH_DEMO)
    add_subdirectory(demo)
endif()
# An outside project could not link libraries that were built with sanitizers.
if(FLIPBOOK_WITH_TOOL AND FLIPBOOK_WITH_DEMO AND FLIPBOOK_INSTALL AND NOT FLIPBOOK_SANITIZE AND NOT FLIPBOOK_BUILD_FUZZERS)
    add_subdirectory(packaging)
endif()
if(FLIPBOOK_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
if(FLIPBOOK_BUILD_FUZZERS)
    add_subdirectory(fuzz)
endif()
