# Finds every library, preferring targets that a parent project defines, and decides what can be built:
# FLIPBOOK_WITH_FORMATS, FLIPBOOK_WITH_TOOL and FLIPBOOK_WITH_DEMO.

include("${CMAKE_CURRENT_LIST_DIR}/FindFlipbookSfml.cmake")
flipbook_find_sfml(3 2)
if(NOT FLIPBOOK_SFML_TARGET)
    message(FATAL_ERROR "Flipbook needs SFML 2.5, 2.6 or 3. Install it (apt: libsfml-dev, vcpkg: sfml), point "
                        "CMAKE_PREFIX_PATH at it, or add SFML to your project before Flipbook.")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/FindFlipbookBoost.cmake")
flipbook_find_boost()
if(NOT FLIPBOOK_BOOST_TARGET)
    message(FATAL_ERROR "Flipbook needs the headers of Boost.Signals2 1.74 or later. Install them (apt: libboost-dev, "
                        "vcpkg: boost-signals2 boost-crc), or set Boost_INCLUDE_DIR to the folder that holds boost/.")
endif()

# Adds a line to the list `missing` unless `target` exists or `package` provides it.
macro(flipbook_look_for package target apt vcpkg)
    if(NOT TARGET ${target})
        find_package(${package} QUIET)
    endif()
    if(NOT TARGET ${target})
        list(APPEND missing "${package} (apt: ${apt}, vcpkg: ${vcpkg})")
    endif()
endmacro()

# Sets FLIPBOOK_WITH_<part> if the part is wanted and nothing is `missing`; says so if something is.
function(flipbook_decide part title)
    set(FLIPBOOK_WITH_${part} OFF PARENT_SCOPE)
    if(FLIPBOOK_BUILD_${part} AND missing)
        list(JOIN missing "\n     " lines)
        message(STATUS "Flipbook: leaving out ${title}, which needs\n     ${lines}")
    elseif(FLIPBOOK_BUILD_${part})
        set(FLIPBOOK_WITH_${part} ON PARENT_SCOPE)
    endif()
endfunction()

set(missing "")
if(FLIPBOOK_BUILD_FORMATS)
    flipbook_look_for(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev nlohmann-json)
    flipbook_look_for(pugixml pugixml::pugixml libpugixml-dev pugixml)
    flipbook_look_for(ZLIB ZLIB::ZLIB zlib1g-dev zlib)
    flipbook_look_for(GIF GIF::GIF libgif-dev giflib)
endif()
flipbook_decide(FORMATS "flipbook::formats (loadSheet)")

set(missing "")
if(NOT FLIPBOOK_WITH_FORMATS)
    list(APPEND missing "flipbook::formats")
endif()
flipbook_decide(DEMO "flipbook-demo")
if(FLIPBOOK_BUILD_TOOL)
    flipbook_look_for(CLI11 CLI11::CLI11 libcli11-dev cli11)
endif()
flipbook_decide(TOOL "the flipbook command")
