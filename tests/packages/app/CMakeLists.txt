cmake_minimum_required(VERSION 3.21)
project(App LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Quick Quick3D)

if(FETCH_FROM)
    include(FetchContent)
    FetchContent_Declare(Shadows3D GIT_REPOSITORY ${FETCH_FROM} GIT_TAG main)
    FetchContent_MakeAvailable(Shadows3D)
elseif(SUBDIRECTORY)
    add_subdirectory(${SUBDIRECTORY} shadows3d)
else()
    find_package(Shadows3D 1.0 REQUIRED)
endif()

add_executable(app main.cpp)
qt_add_resources(app qml PREFIX / FILES Main.qml)
target_link_libraries(app PRIVATE Qt6::Quick Shadows3D::Shadows3D)
# Ubuntu's default, which drops a library that nothing calls.
target_link_options(app PRIVATE LINKER:--as-needed)
