# Each public header compiles alone.
if(FLIPBOOK_TEST_PACKAGING)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${flipbook_SOURCE_DIR}/framework/*.hpp" "${flipbook_SOURCE_DIR}/modules/*.hpp")
    list(FILTER headers INCLUDE REGEX "/include/flipbook/")
    if(NOT FLIPBOOK_WITH_FORMATS)
        list(FILTER headers EXCLUDE REGEX "/modules/formats/")
    endif()
    add_library(headers-alone OBJECT)
    foreach(header IN LISTS headers)
        string(REGEX REPLACE ".*/include/" "" header "${header}")
        file(CONFIGURE OUTPUT "${header}.cpp" CONTENT "#include <${header}>\n")
        target_sources(headers-alone PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp")
    endforeach()
    set_target_properties(headers-alone PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(headers-alone PRIVATE flipbook::flipbook)
endif()

# What was released stays: these only ever grow.
if(FLIPBOOK_WITH_FORMATS)
    add_executable(every-public-name EveryPublicName.cpp PlaybackNames.cpp SheetNames.cpp)
    target_link_libraries(every-public-name PRIVATE flipbook::flipbook flipbook::framework flipbook::animation
                                                    flipbook::sprite flipbook::crowd flipbook::formats)
    target_compile_options(every-public-name PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    flipbook_add_display_test(Compatibility.EveryPublicName $<TARGET_FILE:every-public-name>
                              "${flipbook_SOURCE_DIR}/demo/art/hero.aseprite")
endif()
if(FLIPBOOK_WITH_TOOL AND FLIPBOOK_WITH_DEMO)
    flipbook_add_display_test(Compatibility.EveryFlag "${CMAKE_COMMAND}" -DTOOL=$<TARGET_FILE:flipbook-tool>
                              -DDEMO=$<TARGET_FILE:flipbook-demo> "-DHERO=${flipbook_SOURCE_DIR}/demo/art/hero.aseprite"
                              -P "${CMAKE_CURRENT_SOURCE_DIR}/EveryFlag.cmake")
endif()
if(FLIPBOOK_WITH_TOOL)
    add_test(NAME Compatibility.ToolFlags COMMAND "${CMAKE_COMMAND}" -DTOOL=$<TARGET_FILE:flipbook-tool>
             "-DHERO=${flipbook_SOURCE_DIR}/demo/art/hero.aseprite" -P "${CMAKE_CURRENT_SOURCE_DIR}/ToolFlags.cmake")
endif()
foreach(option IN ITEMS FLIPBOOK_BUILD_FORMATS FLIPBOOK_BUILD_TOOL FLIPBOOK_BUILD_DEMO FLIPBOOK_INSTALL)
    if(NOT DEFINED ${option})
        message(FATAL_ERROR "The released option ${option} is gone")
    endif()
endforeach()
