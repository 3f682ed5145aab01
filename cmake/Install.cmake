# The programs, the libraries with their headers, the CMake package, the samples and the manual.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sprite3d)

foreach(name formats sprite3d app import)
    if(TARGET sprite3d_${name})
        install(TARGETS sprite3d_${name} EXPORT sprite3d-${name} FILE_SET HEADERS)
        install(EXPORT sprite3d-${name} NAMESPACE sprite3d:: DESTINATION ${package_folder})
    endif()
endforeach()
foreach(program s3d-convert s3d-info s3d-view)
    if(TARGET ${program})
        set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${program})
    endif()
endforeach()

configure_package_config_file(cmake/sprite3d-config.cmake.in sprite3d-config.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_BINDIR
    NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(sprite3d-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${sprite3d_BINARY_DIR}/sprite3d-config.cmake ${sprite3d_BINARY_DIR}/sprite3d-config-version.cmake
    cmake/sprite3d-decoders.cmake cmake/sprite3d-models.cmake cmake/sprite3d-page.cmake
    DESTINATION ${package_folder})
if(EMSCRIPTEN)
    install(FILES cmake/sprite3d-page.html cmake/sprite3d-page.js DESTINATION ${package_folder})
    install(FILES src/app/page/canvas_calls.js DESTINATION lib/sprite3d)
endif()

install(DIRECTORY models DESTINATION ${CMAKE_INSTALL_DATADIR}/sprite3d
    REGEX "/models/(font|source|spine)$|\\.py$|__pycache__" EXCLUDE)
install(FILES models/README.md models/ui-LICENSE.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sprite3d/models)
install(FILES LICENSE NOTICES.md README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sprite3d)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sprite3d PATTERN CMakeLists.txt EXCLUDE)
