# flipbook_find_package(<package>) looks quietly for a library that the readers or the command use.
function(flipbook_find_package package)
    # Mono puts the header of giflib 4 in a framework on a Mac. CMake's FindGIF would take that first, and then end the
    # run of a project that has not enabled C.
    if(package STREQUAL "GIF" AND NOT CMAKE_DISABLE_FIND_PACKAGE_GIF)
        set(CMAKE_FIND_FRAMEWORK LAST)
        find_path(GIF_INCLUDE_DIR gif_lib.h HINTS ENV GIF_DIR PATH_SUFFIXES include NO_CACHE)
        if(EXISTS "${GIF_INCLUDE_DIR}/gif_lib.h")
            file(STRINGS "${GIF_INCLUDE_DIR}/gif_lib.h" newest_call REGEX "DGifGetImageHeader")
            if(NOT newest_call)
                message(STATUS "Flipbook: the giflib in ${GIF_INCLUDE_DIR} is too old")
                return()
            endif()
        endif()
    endif()
    find_package(${package} QUIET)
endfunction()
