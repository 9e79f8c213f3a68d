# A repository of its own, so that uncommitted work is tested and a source archive can be too.
foreach(part IN ITEMS CMakeLists.txt LICENSE cmake docs framework modules)
    file(COPY "${FLIPBOOK_SOURCE}/${part}" DESTINATION "${WORK}/origin")
endforeach()
run("${GIT}" init origin)
run("${GIT}" -C origin add .)
run("${GIT}" -C origin -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -m Flipbook)
run("${GIT}" -C origin -c tag.gpgsign=false tag release)

build("${HERE}/fetched" "${WORK}" "-DFLIPBOOK_URL=file://${WORK}/origin" -DSFML_MAJOR=${SFML_MAJOR} -DBUILD_SHARED_LIBS=ON
      -DFLIPBOOK_INSTALL=ON)
if(output MATCHES "Flipbook: getting")
    message(FATAL_ERROR "A library that is installed was downloaded:\n${output}")
endif()
install_and_move()
build("${HERE}/installed" "${WORK}/again")
