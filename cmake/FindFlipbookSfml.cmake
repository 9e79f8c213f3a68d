# flipbook_find_sfml(<major>...) sets FLIPBOOK_SFML_TARGET and FLIPBOOK_SFML_MAJOR, or leaves the first empty.
#
# A parent project's targets come first. Each major version needs a search of its own: a version range finds neither,
# their component names differ in case, and a failed search wipes SFML_DIR.
macro(flipbook_find_sfml)
    set(_flipbook_sfml_dir "${SFML_DIR}")
    foreach(_flipbook_major IN ITEMS ${ARGN})
        if(TARGET SFML::Graphics OR TARGET sfml-graphics)
            break()
        endif()
        if(_flipbook_sfml_dir)
            set(SFML_DIR "${_flipbook_sfml_dir}" CACHE PATH "The folder of SFMLConfig.cmake" FORCE)
        endif()
        if(_flipbook_major EQUAL 3)
            find_package(SFML 3 QUIET CONFIG COMPONENTS Graphics)
        else()
            find_package(SFML 2.5 QUIET CONFIG COMPONENTS graphics)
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
