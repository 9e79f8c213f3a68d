# Builds the starter project in three ways. They share a folder, so that the libraries are compiled once.

# As in a bare container, where no file name may be other than ASCII.
set(ENV{LC_ALL} C)
# With GCC for C beside Clang for C++, CMake would look for the precompiled header under the wrong name.
if(COMPILER MATCHES "^(.*clang)\\+\\+([^/]*)$")
    set(ENV{CC} "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
endif()

file(COPY "${FLIPBOOK_SOURCE}/demo/starter" DESTINATION "${WORK}")
file(APPEND "${WORK}/starter/CMakeLists.txt" "
    include(\"${HERE}/../PrecompileLibraries.cmake\")
    add_executable(lacking \"${HERE}/LackingProgram.cpp\")
    target_link_libraries(lacking PRIVATE flipbook::formats)")

# Installs what was built, and moves the prefix to WORK/<name>.
function(install_and_move name)
    run("${CMAKE_COMMAND}" --install "${WORK}/build" --prefix "${WORK}/prefix")
    file(RENAME "${WORK}/prefix" "${WORK}/${name}")
endfunction()

# 1. Static, with only SFML and a mirror.
set(packages Boost nlohmann_json pugixml ZLIB GIF)
hiding(hidden ${packages})
build("${WORK}/starter" "${WORK}" ${hidden} "-DFLIPBOOK_FOLDER=${FLIPBOOK_SOURCE}" -DFETCHCONTENT_FULLY_DISCONNECTED=ON
      "-DFLIPBOOK_DEPENDENCY_MIRROR=${MIRROR}" -DFLIPBOOK_INSTALL=ON)
file(COPY "${WORK}/build/bin/" DESTINATION "${WORK}/bin")
install_and_move(moved)

# 2. With none of the readers' libraries.
foreach(package IN ITEMS nlohmann_json pugixml ZLIB GIF)
    file(REMOVE_RECURSE "${WORK}/build/flipbook/downloads/${package}")
endforeach()
build("${WORK}/starter" "${WORK}")
run("${WORK}/build/bin/lacking")

# 3. Shared, with the system's.
hiding(shown nlohmann_json pugixml ZLIB GIF)
list(TRANSFORM shown REPLACE "=ON$" "=OFF")
build("${WORK}/starter" "${WORK}" ${shown} -DBUILD_SHARED_LIBS=ON)
install_and_move(shared)
file(REMOVE_RECURSE "${WORK}/build")

build("${HERE}/installed" "${WORK}/on-shared" "-Dflipbook_ROOT=${WORK}/shared")
sfml_stand_in(static ${SFML_MAJOR}.6 STATIC)
try_to_configure("${HERE}/installed" "${WORK}/mixed" "-Dflipbook_ROOT=${WORK}/shared" "-DSFML_DIR=${WORK}/static")
expect("CMake Error" "shared Flipbook cannot use a static SFML")

# The first prefix holds all that was downloaded, and of giflib only the decoder.
list(APPEND PREFIXES "${WORK}/moved")
foreach(package IN LISTS packages)
    if(NOT EXISTS "${WORK}/moved/share/doc/flipbook/licenses/${package}/LICENSE")
        message(FATAL_ERROR "The prefix lacks the licence of ${package}")
    endif()
endforeach()
file(GLOB_RECURSE formats "${WORK}/moved/*flipbook-formats*")
file(STRINGS "${formats}" output REGEX "^_?(DGifOpen|EGifOpen|GifMakeSavedImage)$")
list(REMOVE_DUPLICATES output)
expect("^_?DGifOpen$")
build("${HERE}/installed" "${WORK}/again" ${hidden})
if(PKG_CONFIG)
    build_by_pkg_config()
    expect("/moved/[^ ]*include/boost/signals2/")
    string(REGEX REPLACE "/moved/[^ ]*" "" output "${output}")
    if(output MATCHES "[^ ]*/boost/[^ ]*")
        message(FATAL_ERROR "The prefix lacks a header of Boost, which was taken from ${CMAKE_MATCH_0}")
    endif()
endif()
