# flipbook_find_sfml(<major>...) sets FLIPBOOK_SFML_TARGET and FLIPBOOK_SFML_MAJOR, or leaves the first empty.
#
# A parent project's targets come first, and then the SFML in SFML_DIR, if that is set, and no other. Each major version
# needs a search of its own: a version range finds neither, and their component names differ in case.
macro(flipbook_find_sfml)
    # A failed search wipes SFML_DIR.
    set(_flipbook_where "")
    if(SFML_DIR)
        set(_flipbook_where PATHS "${SFML_DIR}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    endif()
    foreach(_flipbook_major IN ITEMS ${ARGN})
        if(TARGET SFML::Graphics OR TARGET sfml-graphics)
            break()
        elseif(_flipbook_major EQUAL 3)
            find_package(SFML 3 QUIET CONFIG COMPONENTS Graphics ${_flipbook_where})
        else()
            find_package(SFML 2.5 QUIET CONFIG COMPONENTS graphics ${_flipbook_where})
        endif()
    endforeach()

    set(FLIPBOOK_SFML_TARGET "")
    if(TARGET SFML::Graphics)
        set(FLIPBOOK_SFML_TARGET SFML::Graphics)
        set(FLIPBOOK_SFML_MAJOR 3)
    elseif(TARGET sfml-graphics)
        set(FLIPBOOK_SFML_TARGET sfml-graphics)
        set(FLIPBOOK_SFML_MAJOR 2)
    endif()
endmacro()

# Sets `result` to the reason why a shared Flipbook cannot use the SFML that was found, or leaves it empty.
function(flipbook_check_sfml_is_shared result)
    set(${result} "" PARENT_SCOPE)
    # Some package managers wrap a static library in an interface target, which only the macro gives away.
    get_target_property(type ${FLIPBOOK_SFML_TARGET} TYPE)
    get_target_property(macros ${FLIPBOOK_SFML_TARGET} INTERFACE_COMPILE_DEFINITIONS)
    if(type STREQUAL "STATIC_LIBRARY" OR macros MATCHES "SFML_STATIC")
        set(${result} "A shared Flipbook cannot use a static SFML: each library would have an SFML of its own, and nothing \
would be drawn. Use a shared SFML, or build Flipbook with BUILD_SHARED_LIBS off." PARENT_SCOPE)
    endif()
endfunction()
