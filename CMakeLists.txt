cmake_minimum_required(VERSION 3.21)
project(Shadows3D VERSION 1.2.0 LANGUAGES CXX
    DESCRIPTION "The shadows a designer would draw, for Qt Quick 3D")

option(SHADOWS3D_BUILD_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(SHADOWS3D_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(SHADOWS3D_INSTALL "Install the module with cmake --install" ON)
option(SHADOWS3D_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SHADOWS3D_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Qml Quick Quick3D ShaderTools LinguistTools)

# A static Qt can load no plugin.
set(static_qt ON)
if(QT6_IS_SHARED_LIBS_BUILD)
    set(static_qt OFF)
endif()
option(SHADOWS3D_STATIC "Build a static library, with no plugin" ${static_qt})

# A Qt that was built without zstd, such as PySide6 6.5's, cannot load a library whose resources use it.
set(QT_FEATURE_zstd OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SHADOWS3D_WARNINGS_AS_ERRORS})
if(NOT MSVC)
    add_compile_options(-Wall -Wextra)
endif()
if(SHADOWS3D_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(WIN32 AND PROJECT_IS_TOP_LEVEL)
    # Windows looks for a DLL beside the program.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(cmake/Translations.cmake)
add_subdirectory(module)

if(SHADOWS3D_INSTALL)
    include(cmake/Install.cmake)
    if(PROJECT_IS_TOP_LEVEL)
        include(cmake/Packages.cmake)
    endif()
endif()

if(SHADOWS3D_SANITIZE)
    add_library(leakfilters OBJECT tests/sanitizers/instancebuffers.cpp tests/sanitizers/keeploaded.cpp)
    target_link_options(leakfilters INTERFACE LINKER:--export-dynamic-symbol=_ZN4QRhi9newBuffer*)
    link_libraries(leakfilters)
endif()

if(SHADOWS3D_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()

if(SHADOWS3D_BUILD_TESTS AND SHADOWS3D_STATIC)
    message(STATUS "Shadows3D: the tests load the plugin, so a static build leaves them out")
elseif(SHADOWS3D_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
    shadows3d_add_translation_targets()
    file(GENERATE OUTPUT qmllint-path CONTENT $<TARGET_FILE:Qt6::qmllint>) # for scripts/lint

    file(GLOB tools CONFIGURE_DEPENDS qml/*/CMakeLists.txt)
    foreach(tool IN LISTS tools)
        cmake_path(GET tool PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()

    if(SHADOWS3D_INSTALL AND NOT SHADOWS3D_STATIC)
        include(cmake/Python.cmake)
        # scripts/dist packs what this target builds.
        add_custom_target(distributed)
        add_dependencies(distributed Shadows3Dplugin Shadows3DAnchor python_package)
    endif()
endif()
