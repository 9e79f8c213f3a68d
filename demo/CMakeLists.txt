flipbook_add_program(flipbook-demo
    src/ArtFolder.cpp
    src/Demo.cpp
    src/Options.cpp
    src/Overlay.cpp
    src/Scenes.cpp
    src/main.cpp
    src/scenes/Audience.cpp
    src/scenes/CrowdScene.cpp
    src/scenes/DoorsScene.cpp
    src/scenes/ModesScene.cpp
    src/scenes/PathsScene.cpp)
target_include_directories(flipbook-demo PRIVATE src)
target_link_libraries(flipbook-demo PRIVATE flipbook::flipbook flipbook-ui)
add_subdirectory(src/arena)
add_subdirectory(src/duel)
add_subdirectory(src/game)

# See src/ArtFolder.cpp for how the program finds its art.
set(art_note flipbook-demo-art.txt)
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:flipbook-demo>/${art_note}" CONTENT "${CMAKE_CURRENT_SOURCE_DIR}/art\n")
file(RELATIVE_PATH installed_art "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/flipbook/art")
set_property(SOURCE src/ArtFolder.cpp PROPERTY COMPILE_DEFINITIONS
    FLIPBOOK_DEMO_ART_NOTE="${art_note}" FLIPBOOK_DEMO_INSTALLED_ART="${installed_art}")
if(FLIPBOOK_INSTALL)
    install(DIRECTORY art DESTINATION "${CMAKE_INSTALL_DATADIR}/flipbook"
            FILES_MATCHING REGEX "\\.(aseprite|png|flipbook|tmx|tsx)$" REGEX "/art/(source|tools)$" EXCLUDE)
endif()
