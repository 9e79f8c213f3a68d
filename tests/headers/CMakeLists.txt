# Each public header compiles alone, in a program that links only the header's own library.

# Most headers spend nearly all their time on Signals.hpp or Duration.hpp. One that includes either gets it precompiled.
function(precompile header library)
    file(CONFIGURE OUTPUT Precompiled.cpp CONTENT "")
    add_library(precompiled-${header} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/Precompiled.cpp")
    target_compile_options(precompiled-${header} PRIVATE ${FLIPBOOK_UNOPTIMISED})
    target_link_libraries(precompiled-${header} PRIVATE flipbook::${library})
    target_precompile_headers(precompiled-${header} PRIVATE <flipbook/${header}.hpp>)
endfunction()
if(FLIPBOOK_PRECOMPILE_TESTS)
    precompile(Signals animation)
    precompile(Duration core)
endif()
file(GLOB include_folders "${flipbook_SOURCE_DIR}/modules/*/include" "${flipbook_SOURCE_DIR}/framework/include")

# Makes the target headers-<name> from `source`.
function(compile_alone name library source)
    add_library(headers-${name} OBJECT "${source}")
    target_compile_options(headers-${name} PRIVATE ${FLIPBOOK_UNOPTIMISED})
    target_link_libraries(headers-${name} PRIVATE flipbook::${library})
    set_target_properties(headers-${name} PROPERTIES UNITY_BUILD OFF)
    foreach(header IN ITEMS Signals Duration)
        flipbook_includes("${source}" flipbook/${header}.hpp found ${include_folders})
        if(found AND FLIPBOOK_PRECOMPILE_TESTS)
            target_precompile_headers(headers-${name} REUSE_FROM precompiled-${header})
            break()
        endif()
    endforeach()
endfunction()

foreach(library IN ITEMS core framework animation sheet sprite crowd formats flipbook)
    if(TARGET flipbook::${library})
        get_target_property(folder flipbook::${library} SOURCE_DIR)
        file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${folder}/include" "${folder}/include/*.hpp")
        list(FILTER headers EXCLUDE REGEX "/detail/")
        foreach(header IN LISTS headers)
            get_filename_component(name "${header}" NAME_WE)
            file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include <${header}>\n")
            compile_alone(${name} ${library} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
        endforeach()
    endif()
endforeach()
compile_alone(ForwardNames flipbook "${CMAKE_CURRENT_SOURCE_DIR}/ForwardNames.cpp")
compile_alone(TemporaryTexture sheet "${CMAKE_CURRENT_SOURCE_DIR}/TemporaryTexture.cpp")

if(NOT MSVC)
    foreach(mistake IN ITEMS CompilingAnyHeaderAsCpp17 AFloatAsTheTime ASlotOfTheWrongShape)
        # Clang parses a whole header even after a fatal error, which makes this test slow.
        set(compiler "${CMAKE_CXX_COMPILER}")
        if(mistake MATCHES Cpp17 AND CMAKE_CXX_COMPILER_ID MATCHES Clang AND FLIPBOOK_SECOND_COMPILER)
            set(compiler "${FLIPBOOK_SECOND_COMPILER}")
        endif()
        add_test(NAME OneShortError.${mistake} COMMAND "${CMAKE_COMMAND}" -DMISTAKE=${mistake}
            "-DCOMPILER=${compiler}" "-DFLIPBOOK_SOURCE=${flipbook_SOURCE_DIR}"
            "-DINCLUDES=$<JOIN:$<TARGET_PROPERTY:headers-Flipbook,INCLUDE_DIRECTORIES>,|>"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/Mistakes.cmake")
    endforeach()
endif()
