# flipbook_find_boost() sets FLIPBOOK_BOOST_TARGET to a target with the Signals2 headers, or leaves it empty.
#
# A parent project's targets come first, then Boost's own package, then a bare folder of headers.
macro(flipbook_find_boost)
    if(NOT TARGET Boost::signals2 AND NOT TARGET Boost::headers AND NOT Boost_INCLUDE_DIR)
        find_package(Boost 1.74 QUIET CONFIG)
    endif()
    if(NOT TARGET Boost::signals2 AND NOT TARGET Boost::headers)
        find_path(Boost_INCLUDE_DIR boost/signals2/signal.hpp)
        if(EXISTS "${Boost_INCLUDE_DIR}/boost/signals2/signal.hpp")
            add_library(Boost::headers INTERFACE IMPORTED)
            target_include_directories(Boost::headers INTERFACE "${Boost_INCLUDE_DIR}")
        endif()
    endif()

    set(FLIPBOOK_BOOST_TARGET "")
    if(TARGET Boost::signals2)
        set(FLIPBOOK_BOOST_TARGET Boost::signals2)
    elseif(TARGET Boost::headers)
        set(FLIPBOOK_BOOST_TARGET Boost::headers)
    endif()
endmacro()
