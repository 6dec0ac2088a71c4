file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB public_qml CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
file(GLOB private_qml CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/private/*.qml)

# Every QML file lands beside the qmldir: an internal type is visible only from that folder.
foreach(file IN LISTS public_qml private_qml)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${private_qml} PROPERTIES QT_QML_INTERNAL_TYPE TRUE)

add_library(Shadows3D SHARED)
add_library(Shadows3D::Shadows3D ALIAS Shadows3D)
qt_add_qml_module(Shadows3D
    URI Shadows3D
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Shadows3D
    DEPENDENCIES QtQuick QtQuick3D
    NO_PLUGIN_OPTIONAL
    NO_CACHEGEN # compiled QML is tied to one Qt patch release
    SOURCES ${sources}
    QML_FILES ${public_qml} ${private_qml})
target_link_libraries(Shadows3D PRIVATE Qt6::Quick Qt6::Quick3D)

# Qt's generated type registration includes each header by its bare name.
foreach(file IN LISTS sources)
    cmake_path(GET file PARENT_PATH folder)
    list(APPEND folders ${folder})
endforeach()
list(REMOVE_DUPLICATES folders)
target_include_directories(Shadows3D PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${folders})

if(NOT MSVC)
    target_compile_options(Shadows3D PRIVATE -Wall -Wextra)
endif()
set_target_properties(Shadows3D PROPERTIES COMPILE_WARNING_AS_ERROR ${SHADOWS3D_WARNINGS_AS_ERRORS})

include(${PROJECT_SOURCE_DIR}/cmake/Effects.cmake)
shadows3d_add_effects(Shadows3D)
