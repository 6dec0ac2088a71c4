add_library(manual STATIC api.cpp api.h page.cpp page.h reference.cpp reference.h snippet.cpp snippet.h)
target_link_libraries(manual PUBLIC testsupport)

foreach(name tst_api tst_folders tst_manual tst_releases)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE manual)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

file(GLOB releases CONFIGURE_DEPENDS releases/*.tar.xz)
foreach(archive IN LISTS releases)
    string(REGEX MATCH "([0-9.]+)\\.tar\\.xz$" _ ${archive})
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/releases/${CMAKE_MATCH_1})
endforeach()
target_compile_definitions(tst_releases PRIVATE SHADOWS3D_RELEASES_DIR="${CMAKE_CURRENT_BINARY_DIR}/releases"
    SHADOWS3D_VERSION="${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}")

add_executable(redraw redraw.cpp)
target_link_libraries(redraw PRIVATE manual)
target_precompile_headers(manual PRIVATE <QQmlComponent> <QQmlEngine> <QQuickItem> <QQuickWindow> <QTest>)
foreach(name tst_api tst_folders tst_manual tst_releases redraw)
    target_precompile_headers(${name} REUSE_FROM manual)
endforeach()
add_custom_target(docs COMMAND $<TARGET_FILE:redraw> DEPENDS redraw USES_TERMINAL)

shadows3d_label_tests()
