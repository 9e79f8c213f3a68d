# As in a bare container, where no file name may be other than ASCII.
set(ENV{LC_ALL} C)

set(packages Boost nlohmann_json pugixml ZLIB GIF)
hiding(hidden ${packages})

file(COPY "${FLIPBOOK_SOURCE}/demo/starter" DESTINATION "${WORK}")
build("${WORK}/starter" "${WORK}" ${hidden} "-DFLIPBOOK_FOLDER=${FLIPBOOK_SOURCE}" -DFETCHCONTENT_FULLY_DISCONNECTED=ON
      "-DFLIPBOOK_DEPENDENCY_MIRROR=${MIRROR}" -DFLIPBOOK_INSTALL=ON)
file(COPY "${WORK}/build/bin/" DESTINATION "${WORK}/bin")

# The installed prefix holds all that was downloaded.
install_and_move()
file(REMOVE_RECURSE "${WORK}/build")
foreach(package IN LISTS packages)
    if(NOT EXISTS "${WORK}/moved/share/doc/flipbook/licenses/${package}/LICENSE")
        message(FATAL_ERROR "The prefix lacks the licence of ${package}")
    endif()
endforeach()
build("${HERE}/installed" "${WORK}/again" ${hidden})
if(PKG_CONFIG)
    build_by_pkg_config()
    expect("/moved/[^ ]*include/boost/signals2/")
    string(REGEX REPLACE "/moved/[^ ]*" "" output "${output}")
    if(output MATCHES "[^ ]*/boost/[^ ]*")
        message(FATAL_ERROR "The prefix lacks a header of Boost, which was taken from ${CMAKE_MATCH_0}")
    endif()
endif()
