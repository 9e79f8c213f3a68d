# Stand-ins do for SFML here, as nothing is compiled.
sfml_stand_in(two 2.6.2 SHARED)
sfml_stand_in(three 3.1.0 SHARED)
sfml_stand_in(static 3.1.0 STATIC)
list(PREPEND PREFIXES "${WORK}/three")
set(options "-DFLIPBOOK_FOLDER=${FLIPBOOK_SOURCE}" -DFLIPBOOK_BUILD_FORMATS=OFF -DFETCHCONTENT_FULLY_DISCONNECTED=ON)

# SFML_DIR wins over an SFML 3 that is installed, in the starter and in Flipbook's own search.
set(starter "${FLIPBOOK_SOURCE}/demo/starter")
try_to_configure("${starter}" "${WORK}/starter" ${options} "-DSFML_DIR=${WORK}/two")
expect("Using SFML 2.6.2" "Generating done")
try_to_configure("${HERE}/minimal" "${WORK}/own" ${options} "-DSFML_DIR=${WORK}/two")
expect("Using SFML 2.6.2" "Generating done")
try_to_configure("${starter}" "${WORK}/starter" "-DSFML_DIR=${WORK}/nowhere")
expect("CMake Error" "nowhere has no SFML")

try_to_configure("${HERE}/minimal" "${WORK}/own" "-DSFML_DIR=${WORK}/static")
expect("Using SFML 3.1.0" "Generating done")
try_to_configure("${HERE}/minimal" "${WORK}/own" -DBUILD_SHARED_LIBS=ON)
expect("CMake Error" "shared Flipbook cannot use a static SFML")

# With no SFML, the starter builds only the modules that it links.
file(WRITE "${WORK}/source/CMakeLists.txt" [[
    option(SFML_BUILD_AUDIO "" ON)
    option(SFML_BUILD_NETWORK "" ON)
    message(STATUS "Audio ${SFML_BUILD_AUDIO}, Network ${SFML_BUILD_NETWORK}")
    add_library(sfml-graphics INTERFACE)]])
try_to_configure("${starter}" "${WORK}/starter" -DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON
                 "-DFETCHCONTENT_SOURCE_DIR_SFML=${WORK}/source")
expect("Audio OFF, Network OFF" "Generating done")
