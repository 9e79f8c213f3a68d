# What configuring says of a library that cannot be had. Starter.cmake builds and runs a game without them.
hiding(hidden nlohmann_json pugixml ZLIB)

# The header of giflib 4, as Mono installs it, counts as none.
file(WRITE "${WORK}/mono/include/gif_lib.h" "#define GIF_LIB_VERSION \" Version 4.1, \"\n")
list(PREPEND PREFIXES "${WORK}/mono")

try_to_configure("${HERE}/minimal" "${WORK}" ${hidden} -DFLIPBOOK_FETCH_DEPENDENCIES=OFF)
expect("mono/include/? is too old" "without GIF files. giflib was not found, and FLIPBOOK_FETCH_DEPENDENCIES forbids"
       "Generating done")
if(output MATCHES "Flipbook: getting")
    message(FATAL_ERROR "A download was tried though it is forbidden:\n${output}")
endif()

# One download is not what was pinned, and the others fail.
file(WRITE "${WORK}/mirror/giflib_5.2.1.orig.tar.gz" "something else")
try_to_configure("${HERE}/minimal" "${WORK}" -DFLIPBOOK_FETCH_DEPENDENCIES=ON
                 "-DFLIPBOOK_DEPENDENCY_MIRROR=file://${WORK}/mirror")
expect("CMake Warning" "without the JSON formats.*nlohmann-json3-dev" "without the XML formats.*libpugixml-dev"
       "without .aseprite files.*could not be downloaded.*zlib1g-dev" "without GIF files.*not the pinned one.*libgif-dev"
       "Generating done")
