# What every library and program of ours has in common.

# Gives `target` C++20, sources in UTF-8, and room on Windows for the many sections of a unity build.
function(flipbook_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # We have no C++ modules. Scanning for them would rule out a unity build, and needs a tool that Clang may lack.
    set_target_properties(${target} PROPERTIES CXX_SCAN_FOR_MODULES OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /utf-8 /bigobj)
    elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
endfunction()

# flipbook_add_internal(<name>) offers the current folder's internal/ to other modules. It is never installed.
function(flipbook_add_internal name)
    add_library(flipbook-${name}-internal INTERFACE)
    target_include_directories(flipbook-${name}-internal INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/internal")
endfunction()

# flipbook_use_internal(<target> <name>...) lets `target` include <name/...>: what that module shares with the others.
function(flipbook_use_internal target)
    foreach(name IN LISTS ARGN)
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:flipbook-${name}-internal>)
    endforeach()
endfunction()

# Makes `target` compile as the code of a library in the current folder.
function(flipbook_configure_library target)
    flipbook_configure(${target})
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/src")
    flipbook_use_internal(${target} support)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # A game compiles each library as one file, which reads the headers once and is several times quicker.
    # MinGW's archiver would take minutes over such a file.
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_UNITY_BUILD AND NOT MINGW)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
    # Position-independent code would otherwise keep GCC from inlining a library's own functions.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

# flipbook_add_library(<name> <source>...) makes flipbook::<name> from the current folder's include/, internal/ and src/.
function(flipbook_add_library name)
    set(target flipbook-${name})
    add_library(${target} ${ARGN})
    add_library(flipbook::${name} ALIAS ${target})
    flipbook_configure_library(${target})
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/internal")
        flipbook_add_internal(${name})
        flipbook_use_internal(${target} ${name})
    endif()
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name}
        VERSION ${flipbook_VERSION}
        SOVERSION ${flipbook_VERSION_MAJOR}.${flipbook_VERSION_MINOR}
        DEBUG_POSTFIX -d
        WINDOWS_EXPORT_ALL_SYMBOLS ON)
    # With no macro that says which it is, the same objects serve a static and a shared library.
    if(NOT WIN32)
        set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "")
    endif()
    if(FLIPBOOK_INSTALL)
        flipbook_find_libraries_at(${target} ".")
        install(TARGETS ${target} EXPORT flipbookTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
        if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/include")
            install(DIRECTORY include/ TYPE INCLUDE)
        endif()
    endif()
endfunction()

# flipbook_link_optional(<target> <package> <its target> <source>) links a library and adds the one source that uses it,
# or, if the library is missing, the file of that name in src/without/. The users of a static `target` link the library
# too, if it was found and is more than headers: see flipbookConfig.cmake.in.
#
# These sources are compiled apart, as <target>-adapters, so no other source sees such a library's headers or macros.
function(flipbook_link_optional target package library source)
    set(adapters ${target}-adapters)
    if(NOT TARGET ${adapters})
        add_library(${adapters} OBJECT)
        flipbook_configure_library(${adapters})
        get_target_property(links ${target} LINK_LIBRARIES)
        target_link_libraries(${adapters} PRIVATE ${links})
        target_include_directories(${adapters} PRIVATE include)
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${adapters}>)
    endif()
    if(package IN_LIST FLIPBOOK_MISSING)
        get_filename_component(name "${source}" NAME)
        target_sources(${adapters} PRIVATE "src/without/${name}")
        return()
    endif()
    target_sources(${adapters} PRIVATE "${source}")
    target_link_libraries(${adapters} PRIVATE ${library})
    target_sources(${target} PRIVATE $<TARGET_PROPERTY:${library},INTERFACE_SOURCES>)
    if(NOT package IN_LIST FLIPBOOK_DOWNLOADED AND NOT package STREQUAL "nlohmann_json" AND NOT BUILD_SHARED_LIBS)
        target_link_libraries(${target} INTERFACE $<INSTALL_INTERFACE:$<LINK_ONLY:${library}>>)
        set_property(GLOBAL APPEND PROPERTY FLIPBOOK_PACKAGES_TO_LINK ${package})
    endif()
endfunction()

# flipbook_add_program(<target> <source>...) makes a program that is installed in bin/.
function(flipbook_add_program target)
    add_executable(${target} ${ARGN})
    flipbook_configure(${target})
    if(FLIPBOOK_INSTALL)
        file(RELATIVE_PATH libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
        flipbook_find_libraries_at(${target} "${libraries}")
        install(TARGETS ${target})
    endif()
endfunction()

# An installed binary looks for our shared libraries relative to itself, so the prefix can be moved.
function(flipbook_find_libraries_at target folder)
    if(APPLE)
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "@loader_path/${folder}")
    else()
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/${folder}")
    endif()
    set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()
