# Provides each library: a parent project's target, else an installed package, else a download. Then it decides what can
# be built: FLIPBOOK_WITH_FORMATS, FLIPBOOK_WITH_TOOL and FLIPBOOK_WITH_DEMO.
#
# A download gets the usual target's name, such as ZLIB::ZLIB, in Flipbook's folders only. It is compiled into whatever
# links it, so users have no further library to link. The lists FLIPBOOK_DOWNLOADED and FLIPBOOK_MISSING name packages.

include("${CMAKE_CURRENT_LIST_DIR}/Download.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/FindFlipbookPackage.cmake")
set(FLIPBOOK_DOWNLOADED "")
set(FLIPBOOK_MISSING "")

include("${CMAKE_CURRENT_LIST_DIR}/FindFlipbookSfml.cmake")
flipbook_find_sfml(3 2)
if(NOT FLIPBOOK_SFML_TARGET)
    message(FATAL_ERROR "Flipbook needs SFML 2.5, 2.6 or 3. Install it (apt: libsfml-dev, vcpkg: sfml), point "
                        "CMAKE_PREFIX_PATH or SFML_DIR at it, or add SFML to your project before Flipbook.")
endif()
flipbook_check_sfml_is_shared(refusal)
if(BUILD_SHARED_LIBS AND refusal)
    message(FATAL_ERROR "${refusal}")
endif()

# Makes `target` from a download, or sets `failure`.
macro(flipbook_download_as package target)
    flipbook_download(${package})
    if(folder)
        add_library(${target} INTERFACE IMPORTED)
        target_include_directories(${target} INTERFACE "${folder}/code")
        list(APPEND FLIPBOOK_DOWNLOADED ${package})
    endif()
endmacro()

include("${CMAKE_CURRENT_LIST_DIR}/FindFlipbookBoost.cmake")
flipbook_find_boost()
if(NOT FLIPBOOK_BOOST_TARGET)
    set(FLIPBOOK_BOOST_TARGET flipbook::downloaded-boost)
    flipbook_download_as(Boost ${FLIPBOOK_BOOST_TARGET})
    if(NOT folder)
        message(FATAL_ERROR "Flipbook needs the headers of Boost.Signals2 1.74 or later. Boost was not found, and "
                            "${failure}\nInstall it (apt: libboost-dev, vcpkg: boost-signals2 boost-crc), or set "
                            "Boost_INCLUDE_DIR to the folder that holds boost/.")
    elseif(FLIPBOOK_INSTALL)
        install(DIRECTORY "${folder}/code/boost" TYPE INCLUDE MESSAGE_NEVER)
    endif()
endif()

# A Boost that comes in parts has a target for CRC, unless the parent asked Boost's own build for Signals2 alone.
add_library(flipbook-boost INTERFACE)
target_link_libraries(flipbook-boost INTERFACE ${FLIPBOOK_BOOST_TARGET} $<TARGET_NAME_IF_EXISTS:Boost::crc>)
flipbook_signals2_folder(${FLIPBOOK_BOOST_TARGET} boost_folder)
if(boost_folder AND NOT TARGET Boost::crc AND NOT EXISTS "${boost_folder}/boost/crc.hpp")
    if(NOT EXISTS "${boost_folder}/../../crc/include")
        message(FATAL_ERROR "The Boost in ${boost_folder} lacks boost/crc.hpp. Add Boost.CRC to it (vcpkg: boost-crc).")
    endif()
    target_include_directories(flipbook-boost SYSTEM INTERFACE
        "${boost_folder}/../../crc/include" "${boost_folder}/../../array/include")
endif()

# flipbook_provide(<package> <target> <apt> <vcpkg> <loss> [C]) finds or downloads a library, or warns of the loss.
macro(flipbook_provide package target apt vcpkg loss)
    if(NOT TARGET ${target})
        flipbook_find_package(${package})
    endif()
    if(NOT TARGET ${target})
        set(failure "building it takes a C compiler")
        if("${ARGN}" STREQUAL "C" AND FLIPBOOK_FETCH_DEPENDENCIES)
            include(CheckLanguage)
            check_language(C)
        endif()
        if(NOT "${ARGN}" STREQUAL "C" OR CMAKE_C_COMPILER OR NOT FLIPBOOK_FETCH_DEPENDENCIES)
            flipbook_download_as(${package} ${target})
        endif()
    endif()
    if(NOT TARGET ${target})
        list(APPEND FLIPBOOK_MISSING ${package})
        message(WARNING "Flipbook is built without ${loss}. ${vcpkg} was not found, and ${failure}\n"
                        "Install it (apt: ${apt}, vcpkg: ${vcpkg}) and configure again.")
    endif()
endmacro()

# flipbook_compile_download(<target> <package> <source>...) makes an object library of some of a download's C files.
function(flipbook_compile_download target package)
    list(TRANSFORM ARGN PREPEND "${PROJECT_BINARY_DIR}/downloads/${package}/code/")
    add_library(${target} OBJECT ${ARGN})
    set_target_properties(${target} PROPERTIES
        C_STANDARD 99 C_EXTENSIONS ON C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
    target_compile_options(${target} PRIVATE -w)
    if(MSVC AND package STREQUAL "GIF")
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/downloads/posix/unistd.h" CONTENT "#include <io.h>\n")
        target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/downloads/posix")
    endif()
endfunction()

set(FLIPBOOK_WITH_FORMATS ${FLIPBOOK_BUILD_FORMATS})
if(FLIPBOOK_WITH_FORMATS)
    flipbook_provide(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev nlohmann-json "the JSON formats")
    flipbook_provide(pugixml pugixml::pugixml libpugixml-dev pugixml "the XML formats")
    flipbook_provide(ZLIB ZLIB::ZLIB zlib1g-dev zlib ".aseprite files" C)
    flipbook_provide(GIF GIF::GIF libgif-dev giflib "GIF files" C)
endif()

if(ZLIB IN_LIST FLIPBOOK_DOWNLOADED OR GIF IN_LIST FLIPBOOK_DOWNLOADED)
    enable_language(C)
endif()
# pugixml and zlib get names of their own, so that they cannot clash with another version in the game.
if(pugixml IN_LIST FLIPBOOK_DOWNLOADED)
    target_compile_definitions(pugixml::pugixml INTERFACE PUGIXML_HEADER_ONLY PUGIXML_NO_XPATH pugi=flipbook_pugi)
endif()
if(ZLIB IN_LIST FLIPBOOK_DOWNLOADED)
    flipbook_compile_download(flipbook-ZLIB ZLIB
        adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
    target_sources(ZLIB::ZLIB INTERFACE $<TARGET_OBJECTS:flipbook-ZLIB>)
    target_compile_definitions(ZLIB::ZLIB INTERFACE Z_PREFIX)
    # Z_PREFIX leaves z_errmsg as it is, and FreeType or the game may have one. zlib takes macOS for Mac OS 9, and would
    # define fdopen away.
    target_compile_definitions(flipbook-ZLIB PRIVATE Z_PREFIX z_errmsg=flipbook_z_errmsg $<$<BOOL:${APPLE}>:fdopen=fdopen>)
endif()
if(GIF IN_LIST FLIPBOOK_DOWNLOADED)
    # Only the decoder is built. That leaves out the encoder (CVE-2026-26740) and GifMakeSavedImage (CVE-2026-23868).
    set(code "${PROJECT_BINARY_DIR}/downloads/GIF/code")
    file(READ "${code}/gifalloc.c" source)
    string(REGEX REPLACE "SavedImage \\*\nGifMakeSavedImage\\(.*(void\nGifFreeSavedImages\\()" "\\1" source "${source}")
    file(CONFIGURE OUTPUT "${code}/dgif_alloc.c" CONTENT "@source@" @ONLY)
    flipbook_compile_download(flipbook-GIF GIF dgif_alloc.c dgif_lib.c gif_err.c openbsd-reallocarray.c)
    target_sources(GIF::GIF INTERFACE $<TARGET_OBJECTS:flipbook-GIF>)
endif()

# flipbook_decide(<part> <title> <package>...) sets FLIPBOOK_WITH_<part> if it is wanted and has all that it needs.
function(flipbook_decide part title)
    set(FLIPBOOK_WITH_${part} OFF PARENT_SCOPE)
    if(NOT FLIPBOOK_BUILD_${part})
        return()
    elseif(NOT FLIPBOOK_WITH_FORMATS)
        message(STATUS "Flipbook: leaving out ${title}, which needs FLIPBOOK_BUILD_FORMATS")
        return()
    endif()
    foreach(package IN LISTS ARGN)
        if(package IN_LIST FLIPBOOK_MISSING)
            message(STATUS "Flipbook: leaving out ${title}, which needs ${package}")
            return()
        endif()
    endforeach()
    set(FLIPBOOK_WITH_${part} ON PARENT_SCOPE)
endfunction()

if(FLIPBOOK_BUILD_TOOL AND FLIPBOOK_WITH_FORMATS)
    flipbook_provide(CLI11 CLI11::CLI11 libcli11-dev cli11 "the flipbook command")
endif()
flipbook_decide(TOOL "the flipbook command" CLI11 nlohmann_json)
flipbook_decide(DEMO "flipbook-demo" ZLIB nlohmann_json)

# Dear ImGui changes its interface from release to release and is configured as it is compiled, so an installed one is
# never taken. Without it the command has no window.
set(FLIPBOOK_WITH_WINDOW OFF)
if(FLIPBOOK_WITH_TOOL)
    flipbook_download(imgui)
    set(loss "Flipbook is built without flipbook edit and flipbook view. They need Dear ImGui 1.90.1, and")
    if(folder)
        set(FLIPBOOK_WITH_WINDOW ON)
        set(FLIPBOOK_IMGUI_FOLDER "${folder}/code")
    elseif(FLIPBOOK_FETCH_DEPENDENCIES)
        message(WARNING "${loss} it ${failure}")
    else()
        message(STATUS "${loss} ${failure}")
    endif()
endif()
