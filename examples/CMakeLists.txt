# Each folder with a Main.qml becomes an app of that name. This folder also builds alone, against an installed
# Shadows3D: copy it, and keep launcher/ and the examples that you want.
cmake_minimum_required(VERSION 3.21)
project(Shadows3DExamples LANGUAGES CXX)

find_package(Qt6 6.4 REQUIRED COMPONENTS Quick LinguistTools)
if(NOT TARGET Shadows3D::Shadows3D)
    find_package(Shadows3D REQUIRED)
endif()

add_library(launcher STATIC launcher/launcher.cpp launcher/launcher.h)
target_link_libraries(launcher PUBLIC Qt6::Quick PRIVATE Shadows3D::Shadows3D)

# Every app holds every example, laid out as here, so that one can open another as "../NAME/Main.qml".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX /)
list(FILTER files EXCLUDE REGEX "^build|(^|/)\\.|\\.(cpp|h|md)$")
qt_add_resources(launcher examples PREFIX /examples FILES ${files})

# QQmlApplicationEngine looks for i18n/qml_LANGUAGE.qm beside the first file that it loads.
file(GLOB catalogues CONFIGURE_DEPENDS ../translations/examples_*.ts)
if(catalogues)
    qt_add_translation(compiled ${catalogues} OPTIONS -silent)
    foreach(file IN LISTS compiled)
        string(REGEX REPLACE ".*/examples_" qml_ alias ${file})
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    endforeach()
    qt_add_resources(launcher examples_translations PREFIX /examples/launcher/i18n FILES ${compiled})
endif()

file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */Main.qml)
foreach(main IN LISTS mains)
    cmake_path(GET main PARENT_PATH name)
    # An example with C++ of its own has its own main().
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    if(NOT sources)
        set(sources launcher/main.cpp)
    endif()
    add_executable(example_${name} ${sources})
    target_include_directories(example_${name} PRIVATE .)
    target_compile_definitions(example_${name} PRIVATE EXAMPLE_NAME="${name}")
    target_link_libraries(example_${name} PRIVATE launcher)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name} AUTOMOC OFF)
endforeach()
