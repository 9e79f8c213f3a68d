# Each test builds a tiny outside project, as a user would, and then runs its programs. None uses the network.
find_package(Git QUIET)
find_program(FLIPBOOK_XDOTOOL xdotool)
if(NOT WIN32)
    find_package(PkgConfig QUIET)
endif()
string(REPLACE ";" "|" prefixes "${CMAKE_PREFIX_PATH}")
get_filename_component(sfml_pkgconfig "${SFML_DIR}/../../pkgconfig" ABSOLUTE)

# add_packaging_test(<name> <way> <cost> <command>...) runs ways/<way>.cmake, and then each command in its folder.
function(add_packaging_test name way cost)
    set(work "${CMAKE_CURRENT_BINARY_DIR}/${way}")
    set(compiler "${CMAKE_CXX_COMPILER}")
    if(FLIPBOOK_SECOND_COMPILER AND way STREQUAL "Starter")
        set(compiler "${FLIPBOOK_SECOND_COMPILER}")
    endif()
    add_test(NAME Packaging.${name}/builds COMMAND "${CMAKE_COMMAND}" -DWAY=${way} "-DWORK=${work}"
        "-DFLIPBOOK_SOURCE=${flipbook_SOURCE_DIR}" "-DFLIPBOOK_BUILD=${flipbook_BINARY_DIR}" -DCONFIG=$<CONFIG>
        "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${compiler}" "-DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
        "-DPREFIXES=${prefixes}" "-DGIT=${GIT_EXECUTABLE}" -DSFML_MAJOR=${FLIPBOOK_SFML_MAJOR}
        "-DMIRROR=${FLIPBOOK_DEPENDENCY_MIRROR}" "-DPKG_CONFIG=${PKG_CONFIG_EXECUTABLE}"
        "-DSFML_PKGCONFIG=${sfml_pkgconfig}" -P "${CMAKE_CURRENT_SOURCE_DIR}/Build.cmake")
    set_tests_properties(Packaging.${name}/builds PROPERTIES FIXTURES_SETUP ${way} LABELS packaging COST ${cost})

    set(count 0)
    foreach(command IN LISTS ARGN)
        math(EXPR count "${count} + 1")
        separate_arguments(command)
        list(POP_FRONT command program)
        flipbook_add_display_test(Packaging.${name}/runs${count} "${CMAKE_COMMAND}" -E chdir "${work}"
                                  "${work}/${program}" ${command})
        set_tests_properties(Packaging.${name}/runs${count} PROPERTIES FIXTURES_REQUIRED ${way} LABELS "display;packaging")
    endforeach()
endfunction()

set(by_pkg_config "")
if(PKG_CONFIG_EXECUTABLE)
    set(by_pkg_config "by-pkg-config")
endif()

add_packaging_test(FromAMovedCPackArchive Installed 20
    "bin/game" "sprite-only/bin/game" ${by_pkg_config}
    "moved/bin/flipbook inspect hero.aseprite"
    "moved/bin/flipbook-demo --autoplay --frames 10")
add_packaging_test(ALibraryThatCannotBeHadIsAWarningWithTheRemedy Lacking 5)
add_packaging_test(EachSourceOfALibraryIsTriedInTurn Downloads 1)
add_packaging_test(TheNamedSfmlIsTakenUnlessItIsStaticAndWeAreShared Sfml 5)
add_packaging_test(OnlyABoostWithSignals2IsTaken Boost 5)
if(GIT_FOUND)
    add_packaging_test(ByFetchContentItLeavesTheGamesSettingsAlone Fetched 5)
endif()

if(NOT FLIPBOOK_DEPENDENCY_MIRROR)
    message(STATUS "Flipbook: leaving out the starter project's test, which needs FLIPBOOK_DEPENDENCY_MIRROR")
else()
    add_packaging_test(TheStarterProjectStaticLackingAndShared Starter 200
        "again/bin/game" "on-shared/bin/game" ${by_pkg_config})
    if(FLIPBOOK_XDOTOOL AND FLIPBOOK_XVFB_RUN)
        set(name Packaging.TheStarterProjectStaticLackingAndShared/opensItsWindow)
        flipbook_add_display_test(${name} env MOVE_WINDOW=1 sh "${flipbook_SOURCE_DIR}/tests/demo/window.sh" "Flipbook starter"
                                  -- "${CMAKE_CURRENT_BINARY_DIR}/Starter/bin/main")
        set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED Starter LABELS "display;packaging" TIMEOUT 120)
    endif()
endif()
