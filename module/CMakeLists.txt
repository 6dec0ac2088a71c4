file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/plugin/(anchor|loadedplugin)\\.cpp$")
file(GLOB public_qml CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
file(GLOB_RECURSE private_qml CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/private/*.qml)

# A stale copy of a file that has been renamed would still be found beside the qmldir.
file(GLOB copies ${PROJECT_BINARY_DIR}/qml/Shadows3D/*.qml)
foreach(copy IN LISTS copies)
    cmake_path(GET copy FILENAME name)
    if(NOT "${public_qml};${private_qml};" MATCHES "/${name};")
        file(REMOVE ${copy})
    endif()
endforeach()

include(compat/QmlCopies.cmake)
set(copy_folder ${CMAKE_CURRENT_BINARY_DIR}/qml)
set(headers ${sources})
list(FILTER headers INCLUDE REGEX "\\.h$")
shadows3d_copy_qml(qml_files ${copy_folder} FILES ${public_qml} ${private_qml} DEPENDS ${headers})
list(TRANSFORM private_qml REPLACE "^.*/" "${copy_folder}/")

# Every QML file lands beside the qmldir: an internal type is visible only from that folder.
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${private_qml} PROPERTIES QT_QML_INTERNAL_TYPE TRUE)
# A singleton cannot be internal, so its name starts with S3d.
set(singletons ${private_qml})
list(FILTER singletons INCLUDE REGEX "/S3d[^/]*$")
set_source_files_properties(${singletons} PROPERTIES QT_QML_INTERNAL_TYPE FALSE QT_QML_SINGLETON_TYPE TRUE)

if(SHADOWS3D_STATIC)
    add_library(Shadows3D STATIC)
    set(plugin_options NO_CREATE_PLUGIN_TARGET)
else()
    add_library(Shadows3D SHARED)
    set(plugin_options NO_GENERATE_PLUGIN_SOURCE)
endif()
add_library(Shadows3D::Shadows3D ALIAS Shadows3D)
qt_add_qml_module(Shadows3D
    URI Shadows3D
    VERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Shadows3D
    DEPENDENCIES QtQuick QtQuick3D
    PLUGIN_TARGET Shadows3Dplugin
    CLASS_NAME Shadows3DPlugin
    ${plugin_options}
    NO_PLUGIN_OPTIONAL # it loads the translations
    NO_CACHEGEN # compiled QML is tied to one Qt patch release
    SOURCES ${sources}
    QML_FILES ${qml_files}
    OUTPUT_TARGETS outputs)
# Several of Qt's targets read the copies. With Makefiles, each would otherwise write them, all at the same time.
get_directory_property(readers BUILDSYSTEM_TARGETS)
add_custom_target(Shadows3D_qml_copies DEPENDS ${qml_files})
foreach(reader IN LISTS readers)
    add_dependencies(${reader} Shadows3D_qml_copies)
endforeach()
# Qt 6.4 lists each internal type as a public one too, which would hide a user's own type of that name.
get_target_property(qmldir Shadows3D _qt_internal_qmldir_content)
if(qmldir)
    foreach(file IN LISTS private_qml)
        cmake_path(GET file STEM type)
        string(REGEX REPLACE "\n${type} [^\n]+" "" qmldir "${qmldir}")
    endforeach()
    set_target_properties(Shadows3D PROPERTIES _qt_internal_qmldir_content "${qmldir}")
endif()
set_property(TARGET Shadows3D APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})
target_link_libraries(Shadows3D PRIVATE Qt6::Quick Qt6::Quick3D)
target_precompile_headers(Shadows3D PRIVATE <QQmlEngine> <QQuickItem> <QQuickWindow> <QtQuick3D/QQuick3DObject>)
set_target_properties(Shadows3D PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    POSITION_INDEPENDENT_CODE ON)

# Qt's generated type registration includes each header by its bare name.
foreach(file IN LISTS sources)
    cmake_path(GET file PARENT_PATH folder)
    list(APPEND folders ${folder})
endforeach()
list(REMOVE_DUPLICATES folders)
target_include_directories(Shadows3D PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${folders})

include(${PROJECT_SOURCE_DIR}/cmake/Effects.cmake)
shadows3d_add_effects(Shadows3D)
shadows3d_add_translations(Shadows3D)
include(plugin/Plugin.cmake)
