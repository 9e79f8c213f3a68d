flipbook_add_tests(ui-tests SOURCES UiTest.cpp LIBRARIES flipbook-ui)

set(demo "${CMAKE_COMMAND}" "-DDEMO=$<TARGET_FILE:flipbook-demo>" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}")
set(expect -P "${CMAKE_CURRENT_SOURCE_DIR}/Expect.cmake")

# Each scene plays its script and checks its own outcome. The last picture stays in this build folder.
foreach(scene IN ITEMS game modes doors paths crowd arena duel)
    flipbook_add_display_test(Demo.TheScriptEndsRight/${scene} ${demo} "-DARGUMENTS=--scene ${scene} --autoplay"
                              -DPICTURE=${scene}.png -DCODE=0 "-DSAYS=${scene}: the script's outcome is right" ${expect})
endforeach()
flipbook_add_display_test(Demo.AScreenshotHasTheSizeThatIsAsked ${demo} "-DARGUMENTS=--frames 1 --size 640x360"
                          -DPICTURE=small.png -DSIZE=640x360 -DCODE=0 "-DSAYS=.*" ${expect})
flipbook_add_display_test(Demo.AScreenshotThatCannotBeWrittenIsAnError ${demo}
                          "-DARGUMENTS=--screenshot missing/picture.png" -DCODE=1 "-DSAYS=cannot write missing" ${expect})

find_program(FLIPBOOK_XDOTOOL xdotool)
if(FLIPBOOK_XDOTOOL AND FLIPBOOK_XVFB_RUN AND NOT CMAKE_CROSSCOMPILING)
    flipbook_add_display_test(Demo.KeysSwitchScenesInARealWindowAndEscQuits sh "${CMAKE_CURRENT_SOURCE_DIR}/window.sh"
                              "game - Flipbook demo" Tab "modes - Flipbook demo" 4 "paths - Flipbook demo"
                              6 "arena - Flipbook demo" 7 "duel - Flipbook demo"
                              -- $<TARGET_FILE:flipbook-demo>)
    set_tests_properties(Demo.KeysSwitchScenesInARealWindowAndEscQuits PROPERTIES TIMEOUT 120)
endif()

# These runs have no display.
function(add_usage_test name arguments code says)
    add_test(NAME Demo.${name} COMMAND ${demo} "-DARGUMENTS=${arguments}" -DCODE=${code} "-DSAYS=${says}" ${expect})
    set_tests_properties(Demo.${name} PROPERTIES ENVIRONMENT_MODIFICATION DISPLAY=unset:)
endfunction()

add_usage_test(HelpListsTheOptionsAndScenes "--help" 0 "--screenshot FILE.*modes.*doors.*paths")
add_usage_test(AnUnknownSceneListsTheKnownOnes "--scene=moon" 2 "no scene .moon.*doors")
add_usage_test(AnUnknownFlagIsBadUsage "--fast" 2 "unknown argument .--fast")
add_usage_test(AMissingValueIsBadUsage "--frames" 2 "--frames needs a value")
add_usage_test(FramesAreAWholeNumber "--frames 1.5" 2 "takes a whole number")
add_usage_test(FramesAreNotNegative "--frames -1" 2 "takes a whole number")
add_usage_test(ASizeHasTwoSides "--size 640" 2 "takes WIDTHxHEIGHT")
add_usage_test(AScreenshotIsAPng "--screenshot a.txt" 2 "ends in .png")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_usage_test(NoDisplayIsAClearError "--frames 1" 1 "there is no display.*xvfb-run")
endif()

add_subdirectory(arena)
add_subdirectory(duel)
add_subdirectory(game)
