# Runs ways/<WAY>.cmake in the folder WORK. See CMakeLists.txt for the other variables.
cmake_minimum_required(VERSION 3.22...3.31)
include(CMakePackageConfigHelpers)
string(REPLACE "|" ";" PREFIXES "${PREFIXES}")
set(HERE "${CMAKE_CURRENT_LIST_DIR}")
# CMake would take these as the outside projects' own settings.
unset(ENV{CMAKE_BUILD_TYPE})
unset(ENV{CMAKE_EXPORT_COMPILE_COMMANDS})
file(REMOVE_RECURSE "${WORK}")
file(COPY "${FLIPBOOK_SOURCE}/demo/art/hero.aseprite" DESTINATION "${WORK}")

# Leaves what the command printed in `output`, with single spaces, and its exit code in `code`.
macro(attempt)
    execute_process(COMMAND ${ARGV} WORKING_DIRECTORY "${WORK}" RESULT_VARIABLE code OUTPUT_VARIABLE printed
                    ERROR_VARIABLE printed)
    string(REGEX REPLACE "[ \r\n]+" " " output "${printed}")
endmacro()

# As attempt(), but the command must succeed.
function(run)
    attempt(${ARGV})
    if(NOT code EQUAL 0)
        message(FATAL_ERROR "${ARGV}\n${printed}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

# Fails unless `output` matches each pattern.
function(expect)
    foreach(pattern IN LISTS ARGV)
        if(NOT output MATCHES "${pattern}")
            message(FATAL_ERROR "Expected \"${pattern}\" in:\n${output}")
        endif()
    endforeach()
endfunction()

# Sets `result` to the options that hide these packages.
function(hiding result)
    list(TRANSFORM ARGN REPLACE "^.+$" "-DCMAKE_DISABLE_FIND_PACKAGE_\\0=ON")
    set(${result} ${ARGN} PARENT_SCOPE)
endfunction()

# Makes a package in WORK/<name> that passes for an SFML while nothing is compiled. `type` is STATIC or SHARED.
function(sfml_stand_in name version type)
    set(target SFML::Graphics)
    if(version VERSION_LESS 3)
        set(target sfml-graphics)
    endif()
    file(WRITE "${WORK}/${name}/SFMLConfig.cmake" "message(STATUS \"Using SFML ${version}\")
        add_library(${target} ${type} IMPORTED)
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION none IMPORTED_IMPLIB none)")
    write_basic_package_version_file("${WORK}/${name}/SFMLConfigVersion.cmake" VERSION ${version}
                                     COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
endfunction()

# Configures `project` in <folder>/build, with no way to the network, and sets `code` and `output`.
function(try_to_configure project folder)
    file(WRITE "${folder}/settings.cmake" "set(CMAKE_PREFIX_PATH \"${PREFIXES}\" CACHE STRING \"\")\n")
    attempt("${CMAKE_COMMAND}" -S "${project}" -B "${folder}/build" -G "${GENERATOR}" -C "${folder}/settings.cmake"
            "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER}"
            "-DFLIPBOOK_SOURCE=${FLIPBOOK_SOURCE}" "-DFLIPBOOK_DEPENDENCY_MIRROR=${WORK}/no-mirror" ${ARGN})
    set(code "${code}" PARENT_SCOPE)
    set(output "${output}" PARENT_SCOPE)
endfunction()

# Builds it too, unoptimised, into <folder>/bin. `output` is what configuring said.
function(build project folder)
    try_to_configure("${project}" "${folder}" "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${folder}/bin>" ${ARGN})
    if(NOT code EQUAL 0)
        message(FATAL_ERROR "${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
    run("${CMAKE_COMMAND}" --build "${folder}/build" --config "${CONFIG}")
endfunction()

# Builds the first program from the moved prefix as a Makefile would, and leaves the headers that it read in `output`.
function(build_by_pkg_config)
    file(GLOB_RECURSE found "${WORK}/moved/*/flipbook.pc")
    get_filename_component(folder "${found}" DIRECTORY)
    set(ENV{PKG_CONFIG_PATH} "${folder}:${SFML_PKGCONFIG}:$ENV{PKG_CONFIG_PATH}")
    run("${PKG_CONFIG}" --cflags --libs flipbook)
    separate_arguments(flags UNIX_COMMAND "${output}")
    run("${COMPILER}" -std=c++20 -H "${HERE}/FirstProgram.cpp" ${flags} "-Wl,-rpath,${SFML_PKGCONFIG}/.." -o by-pkg-config)
    set(output "${output}" PARENT_SCOPE)
endfunction()

include("${HERE}/ways/${WAY}.cmake")
