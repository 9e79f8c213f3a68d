# Builds the outside project WAY in the folder WORK. See CMakeLists.txt for the other variables.
cmake_minimum_required(VERSION 3.22...3.31)
string(REPLACE "|" ";" PREFIXES "${PREFIXES}")
file(REMOVE_RECURSE "${WORK}")
file(COPY "${FLIPBOOK_SOURCE}/demo/art/hero.aseprite" DESTINATION "${WORK}")

# Fails unless the command succeeds, and leaves what it printed in `output`.
function(run)
    execute_process(COMMAND ${ARGV} WORKING_DIRECTORY "${WORK}" RESULT_VARIABLE code OUTPUT_VARIABLE output
                    ERROR_VARIABLE output)
    if(NOT code EQUAL 0)
        message(FATAL_ERROR "${ARGV}\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

# Leaves the program in <folder>/bin and what configuring said in `output`. Unoptimised unity builds keep it quick.
function(build project folder)
    file(WRITE "${folder}/settings.cmake" "set(CMAKE_PREFIX_PATH \"${PREFIXES}\" CACHE STRING \"\")\n")
    run("${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}/${project}" -B "${folder}/build" -G "${GENERATOR}"
        -C "${folder}/settings.cmake" "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER}"
        "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${folder}/bin>" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
        ${ARGN})
    set(output "${output}" PARENT_SCOPE)
    run("${CMAKE_COMMAND}" --build "${folder}/build" --config "${CONFIG}")
endfunction()

if(WAY STREQUAL "installed")
    run("${CMAKE_CPACK_COMMAND}" --config "${FLIPBOOK_BUILD}/CPackConfig.cmake" -C "${CONFIG}" -G TGZ -B "${WORK}/pack")
    file(GLOB archive "${WORK}/pack/*.tar.gz")
    file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${WORK}/unpacked")
    file(GLOB prefix "${WORK}/unpacked/*")
    file(RENAME "${prefix}" "${WORK}/moved")
    file(REMOVE_RECURSE "${WORK}/pack")
    list(APPEND PREFIXES "${WORK}/moved")
    build(installed "${WORK}" "-DCMAKE_BUILD_TYPE=${CONFIG}")
elseif(WAY STREQUAL "subdirectory")
    build(subdirectory "${WORK}" "-DFLIPBOOK_SOURCE=${FLIPBOOK_SOURCE}" -DSFML_MAJOR=${SFML_MAJOR} -DBUILD_SHARED_LIBS=ON
          -DFLIPBOOK_INSTALL=ON)
    run("${CMAKE_COMMAND}" --install "${WORK}/build" --prefix "${WORK}/prefix")
    file(RENAME "${WORK}/prefix" "${WORK}/moved")
    list(APPEND PREFIXES "${WORK}/moved")
    build(installed "${WORK}/again")
elseif(WAY STREQUAL "fetched")
    # A repository of its own, so that uncommitted work is tested and a source archive can be too.
    foreach(part IN ITEMS CMakeLists.txt LICENSE cmake framework modules)
        file(COPY "${FLIPBOOK_SOURCE}/${part}" DESTINATION "${WORK}/origin")
    endforeach()
    run("${GIT}" init origin)
    run("${GIT}" -C origin add .)
    run("${GIT}" -C origin -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -m Flipbook)
    run("${GIT}" -C origin -c tag.gpgsign=false tag release)
    # File by file, as users build it, which shows that each source includes what it needs.
    build(fetched "${WORK}" "-DFLIPBOOK_URL=file://${WORK}/origin" -DCMAKE_UNITY_BUILD=OFF)
else()
    build(minimal "${WORK}" "-DFLIPBOOK_SOURCE=${FLIPBOOK_SOURCE}")
    if(NOT output MATCHES "leaving out flipbook::formats.*nlohmann-json3-dev.*libpugixml-dev.*zlib1g-dev.*libgif-dev")
        message(FATAL_ERROR "Configuring did not say what was left out and how to get it:\n${output}")
    endif()
endif()
