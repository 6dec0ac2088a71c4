# The built part of the Python package: the target `python_package` makes it, and the component `python` installs it.

# The wheel's plugin is linked from the library's own objects. As one file, it needs no symbolic link, which a wheel
# cannot hold, and no search path for a second DLL on Windows.
add_library(Shadows3DPython MODULE EXCLUDE_FROM_ALL module/plugin/loadedplugin.cpp $<TARGET_OBJECTS:Shadows3D>)
target_include_directories(Shadows3DPython PRIVATE module ${PROJECT_BINARY_DIR}/module)
target_link_libraries(Shadows3DPython PRIVATE Qt6::Quick Qt6::Quick3D)
set_target_properties(Shadows3DPython PROPERTIES
    OUTPUT_NAME Shadows3Dplugin
    DEFINE_SYMBOL Shadows3D_EXPORTS
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python
    INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../../../PySide6/Qt/lib"
    INSTALL_RPATH_USE_LINK_PATH OFF)
if(APPLE)
    set_target_properties(Shadows3DPython PROPERTIES SUFFIX .dylib)
endif()
# The loader must not look in the system's folders, where it could find a second Qt. The C and C++ libraries are in the
# process by then, and --as-needed leaves no others to find.
target_link_options(Shadows3DPython PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--as-needed,-z,nodefaultlib>")

if(SKBUILD AND WIN32 AND NOT MSVC)
    message(FATAL_ERROR "PySide6 can load only what MSVC compiles. Install Visual Studio's C++ tools and a Qt for MSVC.")
elseif(SKBUILD AND APPLE)
    get_target_property(core Qt6::Core LOCATION)
    execute_process(COMMAND otool -D ${core} OUTPUT_VARIABLE install_name COMMAND_ERROR_IS_FATAL ANY)
    if(NOT install_name MATCHES "@rpath/QtCore\\.framework")
        message(FATAL_ERROR "A plugin that links ${core} would load that Qt beside PySide6's. "
            "Set CMAKE_PREFIX_PATH to a Qt from Qt's own installer.")
    endif()
endif()

file(GLOB catalogues CONFIGURE_DEPENDS translations/examples_*.ts)
qt_add_translation(example_translations ${catalogues} OPTIONS -silent)
add_custom_target(python_package DEPENDS ${example_translations})
add_dependencies(python_package Shadows3DPython studio)

file(CONFIGURE OUTPUT python/_build.py CONTENT "VERSION = \"${PROJECT_VERSION}\"\nQT_VERSION = \"${Qt6_VERSION}\"\n")

set(component COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${PROJECT_BINARY_DIR}/python/_build.py DESTINATION shadows3d ${component})
install(TARGETS Shadows3DPython LIBRARY DESTINATION shadows3d/qml/Shadows3D ${component})
install(DIRECTORY ${PROJECT_BINARY_DIR}/qml/Shadows3D DESTINATION shadows3d/qml ${component}
    FILES_MATCHING PATTERN qmldir PATTERN *.qmltypes PATTERN *.qml)

install(DIRECTORY examples DESTINATION shadows3d ${component}
    REGEX "/examples/build[^/]*$|/\\.[^/]*$|/CMakeLists\\.txt[^/]*$|\\.(cpp|h|md)$" EXCLUDE)
# QQmlApplicationEngine looks for i18n/qml_LANGUAGE.qm beside the first file that it loads.
foreach(file IN LISTS example_translations)
    string(REGEX REPLACE ".*/examples_" qml_ name ${file})
    install(FILES ${file} DESTINATION shadows3d/examples/launcher/i18n RENAME ${name} ${component})
endforeach()

# The screens come from the sources, since someone may have edited those in the build folder.
install(DIRECTORY qml/designer/project/ ${PROJECT_BINARY_DIR}/studio/imports DESTINATION shadows3d/studio ${component})
