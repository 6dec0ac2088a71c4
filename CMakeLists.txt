cmake_minimum_required(VERSION 3.21)
project(Shadows3D VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "The shadows a designer would draw, for Qt Quick 3D")

option(SHADOWS3D_BUILD_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(SHADOWS3D_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(SHADOWS3D_WARNINGS_AS_ERRORS "Stop at any compiler warning in the module" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Qml Quick Quick3D ShaderTools)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_AUTOMOC ON)

add_subdirectory(module)

if(SHADOWS3D_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
