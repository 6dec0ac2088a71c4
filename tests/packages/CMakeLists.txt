# Each test gets the module the way a user would, outside the checkout, and has it draw a shadow.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR SHADOWS3D_SANITIZE OR NOT SHADOWS3D_INSTALL OR NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

file(GENERATE OUTPUT settings.sh CONTENT "\
source_dir='${PROJECT_SOURCE_DIR}'
build_dir='${PROJECT_BINARY_DIR}'
cmake='${CMAKE_COMMAND}'
ctest='${CMAKE_CTEST_COMMAND}'
cpack='${CMAKE_CPACK_COMMAND}'
qt_dir='${Qt6_DIR}'
qt_tools='$<TARGET_FILE_DIR:Qt6::qmllint>'
lib_dir='${SHADOWS3D_INSTALL_LIBDIR}'
qml_dir='${SHADOWS3D_INSTALL_QMLDIR}'
export CXX='${CMAKE_CXX_COMPILER}' CMAKE_GENERATOR='${CMAKE_GENERATOR}'
")

set(ways installed examples fetched static multiconfig archive)
if(DEB IN_LIST SHADOWS3D_PACKAGE_FORMATS)
    list(APPEND ways deb)
endif()
foreach(way IN LISTS ways)
    add_test(NAME package_${way} COMMAND ${SHADOWS3D_TEST_LAUNCHER}
        ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${CMAKE_CURRENT_BINARY_DIR}/settings.sh ${way})
    set_tests_properties(package_${way} PROPERTIES LABELS packages)
endforeach()

# What `./run test` builds for these tests.
add_custom_target(packaged DEPENDS Shadows3Dplugin Shadows3DAnchor)

# Never built: it tells clang-tidy how the app is compiled.
add_library(package_app OBJECT EXCLUDE_FROM_ALL app/main.cpp)
target_link_libraries(package_app PRIVATE Qt6::Quick)
