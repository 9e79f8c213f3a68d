# As a subproject, Flipbook builds nothing but its libraries and leaves its host's settings alone.
foreach(target IN ITEMS flipbook-demo flipbook-tool flipbook-ui animation-tests)
    if(TARGET ${target})
        message(FATAL_ERROR "Flipbook made ${target} as a subproject")
    endif()
endforeach()

foreach(library IN ITEMS core framework images animation sheet sprite crowd formats)
    get_target_property(options flipbook::${library} INTERFACE_COMPILE_OPTIONS)
    get_target_property(own flipbook::${library} COMPILE_OPTIONS)
    if(options OR own MATCHES "-W|/W")
        message(FATAL_ERROR "flipbook::${library} brings flags of its own: ${options} ${own}")
    endif()
endforeach()

get_directory_property(options COMPILE_OPTIONS)
if(options OR CMAKE_BUILD_TYPE OR CMAKE_CXX_STANDARD OR CMAKE_EXPORT_COMPILE_COMMANDS)
    message(FATAL_ERROR "Flipbook changed its host's settings")
endif()
