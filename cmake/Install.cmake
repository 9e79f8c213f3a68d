# The package that find_package(flipbook CONFIG) reads, the file that pkg-config reads, and CPack's archive.

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/flipbook")

get_property(FLIPBOOK_PACKAGES_TO_LINK GLOBAL PROPERTY FLIPBOOK_PACKAGES_TO_LINK)
set(FLIPBOOK_HOLDS_BOOST OFF)
if(Boost IN_LIST FLIPBOOK_DOWNLOADED)
    set(FLIPBOOK_HOLDS_BOOST ON)
endif()
configure_package_config_file(cmake/flipbookConfig.cmake.in flipbookConfig.cmake INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(flipbookConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(EXPORT flipbookTargets NAMESPACE flipbook:: DESTINATION "${package_dir}")
install(FILES
    "${PROJECT_BINARY_DIR}/flipbookConfig.cmake"
    "${PROJECT_BINARY_DIR}/flipbookConfigVersion.cmake"
    cmake/FindFlipbookBoost.cmake
    cmake/FindFlipbookPackage.cmake
    cmake/FindFlipbookSfml.cmake
    DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/flipbook")

# Paths in flipbook.pc start from its own folder, so that the prefix can be moved.
set(pc_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pc_includedir "${pc_dir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(pc_requires sfml-graphics)
set(pc_cflags "")
set(pc_libs "")
foreach(name IN ITEMS maps formats tiles crowd sprite sheet images animation framework core)
    if(TARGET flipbook-${name})
        string(APPEND pc_libs " -l$<TARGET_FILE_BASE_NAME:flipbook-${name}>")
    endif()
endforeach()
foreach(package IN LISTS FLIPBOOK_PACKAGES_TO_LINK)
    string(TOLOWER ${package} package)
    if(package STREQUAL "gif") # giflib has no pkg-config file.
        string(APPEND pc_libs " -lgif")
    else()
        string(APPEND pc_requires " ${package}")
    endif()
endforeach()
if(boost_folder AND NOT FLIPBOOK_HOLDS_BOOST AND NOT boost_folder IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
    set(pc_cflags " -I\"${boost_folder}\"")
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    string(APPEND pc_cflags " -DBOOST_NO_CXX98_FUNCTION_BASE=")
endif()
configure_file(cmake/flipbook.pc.in flipbook.pc.in @ONLY)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/pkgconfig/$<CONFIG>/flipbook.pc" INPUT "${PROJECT_BINARY_DIR}/flipbook.pc.in")
install(FILES "${PROJECT_BINARY_DIR}/pkgconfig/$<CONFIG>/flipbook.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    endif()
    set(CPACK_PACKAGE_FILE_NAME "flipbook-${PROJECT_VERSION}-sfml${FLIPBOOK_SFML_MAJOR}-${CMAKE_SYSTEM_NAME}")
    set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
    include(CPack)
endif()
