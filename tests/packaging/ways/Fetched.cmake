# A repository of its own, so that uncommitted work is tested and a source archive can be too.
foreach(part IN ITEMS CMakeLists.txt LICENSE cmake docs framework modules)
    file(COPY "${FLIPBOOK_SOURCE}/${part}" DESTINATION "${WORK}/origin")
endforeach()
run("${GIT}" init origin)
run("${GIT}" -C origin add .)
run("${GIT}" -C origin -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -m Flipbook)
run("${GIT}" -C origin -c tag.gpgsign=false tag release)

# From there on it is a subproject like the starter's, whose test builds every library. One will do here.
try_to_configure("${HERE}/fetched" "${WORK}" "-DFLIPBOOK_URL=file://${WORK}/origin" -DSFML_MAJOR=${SFML_MAJOR})
expect("Generating done")
if(output MATCHES "Flipbook: getting")
    message(FATAL_ERROR "A library that is installed was downloaded:\n${output}")
endif()
run("${CMAKE_COMMAND}" --build "${WORK}/build" --target flipbook-core)
