# The package that find_package(flipbook CONFIG) reads, and CPack's archive of it.

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/flipbook")

set(FLIPBOOK_NEEDS_FORMAT_LIBRARIES OFF)
if(FLIPBOOK_WITH_FORMATS AND NOT BUILD_SHARED_LIBS)
    set(FLIPBOOK_NEEDS_FORMAT_LIBRARIES ON)
endif()
configure_package_config_file(cmake/flipbookConfig.cmake.in flipbookConfig.cmake INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(flipbookConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(EXPORT flipbookTargets NAMESPACE flipbook:: DESTINATION "${package_dir}")
install(FILES
    "${PROJECT_BINARY_DIR}/flipbookConfig.cmake"
    "${PROJECT_BINARY_DIR}/flipbookConfigVersion.cmake"
    cmake/FindFlipbookBoost.cmake
    cmake/FindFlipbookSfml.cmake
    DESTINATION "${package_dir}")
install(FILES LICENSE TYPE DOC)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    endif()
    set(CPACK_PACKAGE_FILE_NAME "flipbook-${PROJECT_VERSION}-sfml${FLIPBOOK_SFML_MAJOR}-${CMAKE_SYSTEM_NAME}")
    set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
    include(CPack)
endif()
