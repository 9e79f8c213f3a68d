# Each public header compiles alone, in a program that links only the header's own library.
foreach(library IN ITEMS core framework animation sheet sprite crowd formats flipbook)
    if(NOT TARGET flipbook::${library})
        continue()
    endif()
    add_library(${library}-headers OBJECT)
    set_target_properties(${library}-headers PROPERTIES UNITY_BUILD OFF)
    target_compile_options(${library}-headers PRIVATE ${FLIPBOOK_UNOPTIMISED})
    target_link_libraries(${library}-headers PRIVATE flipbook::${library})

    get_target_property(folder flipbook::${library} SOURCE_DIR)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${folder}/include" "${folder}/include/*.hpp")
    list(FILTER headers EXCLUDE REGEX "/detail/")
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT "${header}.cpp" CONTENT "#include <${header}>\n")
        target_sources(${library}-headers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp")
    endforeach()
endforeach()
target_sources(flipbook-headers PRIVATE ForwardNames.cpp)
target_sources(sheet-headers PRIVATE TemporaryTexture.cpp)

if(NOT MSVC)
    foreach(mistake IN ITEMS CompilingAnyHeaderAsCpp17 AFloatAsTheTime ASlotOfTheWrongShape)
        add_test(NAME OneShortError.${mistake} COMMAND "${CMAKE_COMMAND}" -DMISTAKE=${mistake}
            "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLIPBOOK_SOURCE=${flipbook_SOURCE_DIR}"
            "-DINCLUDES=$<JOIN:$<TARGET_PROPERTY:flipbook-headers,INCLUDE_DIRECTORIES>,|>"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/Mistakes.cmake")
    endforeach()
endif()
