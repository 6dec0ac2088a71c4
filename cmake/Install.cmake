# The layout under the prefix is Qt's own, so installing into Qt's prefix makes the module a part of that Qt.
include(CMakePackageConfigHelpers)

set(SHADOWS3D_INSTALL_LIBDIR ${QT6_INSTALL_LIBS} CACHE STRING "Where the library goes, relative to the prefix")
set(SHADOWS3D_INSTALL_QMLDIR ${QT6_INSTALL_QML} CACHE STRING "Where QML modules go, relative to the prefix")
set(module_folder ${SHADOWS3D_INSTALL_QMLDIR}/Shadows3D)
set(config_folder ${SHADOWS3D_INSTALL_LIBDIR}/cmake/Shadows3D)

get_target_property(object_libraries Shadows3D SHADOWS3D_OUTPUT_TARGETS)
install(TARGETS Shadows3D ${object_libraries} EXPORT Shadows3DTargets
    LIBRARY DESTINATION ${SHADOWS3D_INSTALL_LIBDIR}
    ARCHIVE DESTINATION ${SHADOWS3D_INSTALL_LIBDIR}
    RUNTIME DESTINATION bin
    OBJECTS DESTINATION ${config_folder})
install(EXPORT Shadows3DTargets NAMESPACE Shadows3D:: DESTINATION ${config_folder})

# The qmldir, the type information and the QML files, which tools read.
install(DIRECTORY ${PROJECT_BINARY_DIR}/qml/Shadows3D/ DESTINATION ${module_folder}
    FILES_MATCHING PATTERN qmldir PATTERN *.qmltypes PATTERN *.qml)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/shadows3d RENAME copyright)

if(NOT SHADOWS3D_STATIC)
    file(RELATIVE_PATH library_from_plugin /${module_folder} /${SHADOWS3D_INSTALL_LIBDIR})
    set_target_properties(Shadows3Dplugin PROPERTIES
        INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${library_from_plugin}")
    install(TARGETS Shadows3Dplugin DESTINATION ${module_folder})
endif()

configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/Shadows3DConfig.cmake.in package/Shadows3DConfig.cmake
    INSTALL_DESTINATION ${config_folder} PATH_VARS SHADOWS3D_INSTALL_QMLDIR)
write_basic_package_version_file(package/Shadows3DConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES
    ${PROJECT_BINARY_DIR}/package/Shadows3DConfig.cmake
    ${PROJECT_BINARY_DIR}/package/Shadows3DConfigVersion.cmake
    DESTINATION ${config_folder})
