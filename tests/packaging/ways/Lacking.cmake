hiding(hidden nlohmann_json pugixml ZLIB GIF)

try_to_configure("${HERE}/minimal" "${WORK}/forbidden" ${hidden} -DFLIPBOOK_FETCH_DEPENDENCIES=OFF)
expect("without GIF files. giflib was not found, and FLIPBOOK_FETCH_DEPENDENCIES forbids" "Generating done")
if(output MATCHES "Flipbook: getting")
    message(FATAL_ERROR "A download was tried though it is forbidden:\n${output}")
endif()

# One download is not what was pinned, and the others fail.
file(WRITE "${WORK}/mirror/giflib_5.2.1.orig.tar.gz" "something else")
build("${HERE}/minimal" "${WORK}" ${hidden} "-DFLIPBOOK_DEPENDENCY_MIRROR=file://${WORK}/mirror")
expect("CMake Warning" "without the JSON formats.*nlohmann-json3-dev" "without the XML formats.*libpugixml-dev"
       "without .aseprite files.*could not be downloaded.*zlib1g-dev" "without GIF files.*not the pinned one.*libgif-dev")
