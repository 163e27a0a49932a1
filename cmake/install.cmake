# Install rules, the package for find_package, and CPack's archive of both.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/shaderkit)
get_property(published GLOBAL PROPERTY shaderkit_published_targets)
install(TARGETS ${published} EXPORT shaderkit INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT shaderkit NAMESPACE shaderkit:: FILE shaderkit-targets.cmake DESTINATION ${package_folder})
install(DIRECTORY include/ generated/ TYPE INCLUDE)
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/shaderkit)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/shaderkit)

configure_package_config_file(cmake/shaderkit-config.cmake.in shaderkit-config.cmake
                              INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(shaderkit-config-version.cmake VERSION ${version} COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/shaderkit-config.cmake ${PROJECT_BINARY_DIR}/shaderkit-config-version.cmake
        DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    endif()
    set(CPACK_PACKAGE_FILE_NAME shaderkit-${version}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_STRIP_FILES ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_SOURCE_GENERATOR ${CPACK_GENERATOR})
    set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "^${PROJECT_SOURCE_DIR}/build/" "^${PROJECT_BINARY_DIR}/")
    include(CPack)
endif()
