# Each test gets the module the way a user would, outside the checkout, and has it draw a shadow.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR SHADOWS3D_SANITIZE OR NOT SHADOWS3D_INSTALL OR NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# The wheel draws in each of these versions of PySide6 that is no older than the Qt that builds it.
set(pyside_versions 6.12)
if(Qt6_VERSION VERSION_LESS_EQUAL 6.8.3)
    list(PREPEND pyside_versions 6.8)
endif()
list(JOIN pyside_versions " " pyside_words)

file(GENERATE OUTPUT settings-$<CONFIG>.sh CONTENT "\
source_dir='${PROJECT_SOURCE_DIR}'
build_dir='${PROJECT_BINARY_DIR}'
cmake='${CMAKE_COMMAND}'
ctest='${CMAKE_CTEST_COMMAND}'
qt_dir='${Qt6_DIR}'
qt_tools='$<TARGET_FILE_DIR:Qt6::qmllint>'
lib_dir='${SHADOWS3D_INSTALL_LIBDIR}'
qml_dir='${SHADOWS3D_INSTALL_QMLDIR}'
version='${PROJECT_VERSION}'
qt_version='${Qt6_VERSION}'
pyside_versions=(${pyside_words})
formats='${SHADOWS3D_PACKAGE_FORMATS}'
dist='${CMAKE_CURRENT_BINARY_DIR}/dist'
binaries=('$<TARGET_FILE:Shadows3D>' '$<TARGET_FILE:Shadows3Dplugin>' '${PROJECT_BINARY_DIR}/python/libShadows3Dplugin.so')
export CXX='${CMAKE_CXX_COMPILER}' CMAKE_GENERATOR='${CMAKE_GENERATOR}'
export CMAKE_CXX_COMPILER_LAUNCHER='${CMAKE_CXX_COMPILER_LAUNCHER}'
")

# The scripts run compilers and Qt's tools, which keep the Qt that built. They put with-qt before their apps themselves.
set(launcher ${SHADOWS3D_TEST_LAUNCHER})
list(FILTER launcher EXCLUDE REGEX "/with-qt$")

# add_package_test(NAME SCRIPT [FIXTURE...]): the part of NAME after an underscore is an argument for its way.
function(add_package_test name script)
    string(REPLACE _ ";" arguments ${name})
    add_test(NAME package_${name} COMMAND ${launcher}
        ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${CMAKE_CURRENT_BINARY_DIR}/settings-$<CONFIG>.sh ${arguments})
    set_tests_properties(package_${name} PROPERTIES LABELS packages FIXTURES_REQUIRED "${ARGN}")
endfunction()

foreach(way installed examples fetched static symbols dist)
    add_package_test(${way} check.sh)
endforeach()
add_package_test(archive check.sh dist)
if(DEB IN_LIST SHADOWS3D_PACKAGE_FORMATS)
    add_package_test(deb check.sh dist)
endif()

add_package_test(pyside python.sh)
add_package_test(pip python.sh pyside)
add_package_test(noqt python.sh)
add_package_test(wheel python.sh dist)
add_package_test(faults python.sh dist pyside)
foreach(version IN LISTS pyside_versions)
    add_package_test(python_${version} python.sh dist pyside)
endforeach()

set_tests_properties(package_dist PROPERTIES FIXTURES_SETUP dist)
set_tests_properties(package_pyside PROPERTIES FIXTURES_SETUP pyside)
# These compile the module again. They start first, so that none is left to run alone.
set_tests_properties(package_fetched package_static package_pip PROPERTIES LABELS "packages;rebuilds" COST 1000)

# What `./run test` builds for these tests.
add_custom_target(packaged ALL)
add_dependencies(packaged distributed)

# Never built: it tells clang-tidy how the app is compiled.
add_library(package_app OBJECT EXCLUDE_FROM_ALL app/main.cpp)
target_link_libraries(package_app PRIVATE Qt6::Quick)

shadows3d_label_tests()
