# Each test builds a tiny outside project, as a user would, and then runs its program.
find_package(Git QUIET)
string(REPLACE ";" "|" prefixes "${CMAKE_PREFIX_PATH}")

function(add_packaging_test name way)
    set(work "${CMAKE_CURRENT_BINARY_DIR}/${way}")
    add_test(NAME Packaging.${name}/builds COMMAND "${CMAKE_COMMAND}" -DWAY=${way} "-DWORK=${work}"
        "-DFLIPBOOK_SOURCE=${flipbook_SOURCE_DIR}" "-DFLIPBOOK_BUILD=${flipbook_BINARY_DIR}" -DCONFIG=$<CONFIG>
        "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
        "-DPREFIXES=${prefixes}" "-DGIT=${GIT_EXECUTABLE}" -DSFML_MAJOR=${FLIPBOOK_SFML_MAJOR}
        -P "${CMAKE_CURRENT_SOURCE_DIR}/Build.cmake")
    set_tests_properties(Packaging.${name}/builds PROPERTIES FIXTURES_SETUP ${way} LABELS packaging COST 100)

    set(count 0)
    foreach(command IN LISTS ARGN)
        math(EXPR count "${count} + 1")
        separate_arguments(command)
        list(POP_FRONT command program)
        flipbook_add_display_test(Packaging.${name}/runs${count} "${CMAKE_COMMAND}" -E chdir "${work}"
                                  "${work}/${program}" ${command})
        set_tests_properties(Packaging.${name}/runs${count} PROPERTIES FIXTURES_REQUIRED ${way} LABELS packaging)
    endforeach()
endfunction()

add_packaging_test(ByFindPackageFromAMovedCPackArchive installed
    "bin/game"
    "moved/bin/flipbook inspect hero.aseprite"
    "moved/bin/flipbook-demo --autoplay --frames 10")
add_packaging_test(ByAddSubdirectoryAsSharedLibrariesThenInstalledAndMoved subdirectory "bin/game" "again/bin/game")
add_packaging_test(WithOnlySfmlAndBoost minimal "bin/game")
if(GIT_FOUND)
    add_packaging_test(ByFetchContent fetched "bin/game")
    set_tests_properties(Packaging.ByFetchContent/builds PROPERTIES COST 200)
endif()
