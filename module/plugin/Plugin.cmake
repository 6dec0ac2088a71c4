# The two ways into the module: a QML engine finds it on the import path, or an app links it.
include(GenerateExportHeader)
generate_export_header(Shadows3D)
target_include_directories(Shadows3D PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(SHADOWS3D_STATIC)
    target_compile_definitions(Shadows3D PRIVATE SHADOWS3D_STATIC_DEFINE)
else()
    target_sources(Shadows3Dplugin PRIVATE plugin/loadedplugin.cpp)
    target_include_directories(Shadows3Dplugin PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
    # The plugin must lie beside its qmldir. A generator expression keeps Visual Studio, Xcode and Ninja Multi-Config
    # from adding a folder for each configuration.
    set(folder $<1:${PROJECT_BINARY_DIR}/qml/Shadows3D>)
    set_target_properties(Shadows3Dplugin PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder})
endif()

# The engine matches a linked plugin to its qmldir by the `uri` key of the plugin's metadata.
set_property(TARGET Shadows3D APPEND PROPERTY AUTOMOC_MOC_OPTIONS -Muri=Shadows3D)

# A linker drops a library that nothing calls, so every app gets an object file that calls into the module.
add_library(Shadows3DAnchor OBJECT plugin/anchor.cpp)
target_include_directories(Shadows3DAnchor PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(Shadows3DAnchor PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)
target_link_libraries(Shadows3D INTERFACE Shadows3DAnchor $<TARGET_OBJECTS:$<TARGET_NAME:Shadows3DAnchor>>)
set_property(TARGET Shadows3D APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS Shadows3DAnchor)

# Before Qt 6.5, :/qt/qml is not on the import path, so a copy of the qmldir on that path points to :/qt/qml.
if(Qt6_VERSION VERSION_LESS 6.5)
    set(qmldir ${CMAKE_CURRENT_BINARY_DIR}/linked/qmldir)
    add_custom_command(OUTPUT ${qmldir}
        COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_BINARY_DIR}/qml/Shadows3D/qmldir ${qmldir}
        DEPENDS ${PROJECT_BINARY_DIR}/qml/Shadows3D/qmldir
        VERBATIM)
    qt_add_resources(Shadows3D shadows3d_import PREFIX /qt-project.org/imports/Shadows3D
        BASE ${CMAKE_CURRENT_BINARY_DIR}/linked FILES ${qmldir} OUTPUT_TARGETS outputs)
    set_property(TARGET Shadows3D APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})
endif()
