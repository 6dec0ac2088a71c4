# Unoptimised, the expected pictures would take the sanitizers longer than the drawing.
add_compile_options($<$<BOOL:${SHADOWS3D_SANITIZE}>:-O1>)

add_library(testsupport STATIC
    drawcounter.cpp drawcounter.h growth.cpp growth.h hand.cpp hand.h
    models.cpp models.h reference.cpp reference.h scene.cpp scene.h
    traced.cpp traced.h)
target_include_directories(testsupport PUBLIC .)
target_link_libraries(testsupport PUBLIC Qt6::Quick Qt6::Quick3D Qt6::Test)
target_compile_definitions(testsupport PUBLIC
    SHADOWS3D_IMPORT_PATH="${PROJECT_BINARY_DIR}/qml"
    SHADOWS3D_QT_TOOLS="$<TARGET_FILE_DIR:Qt6::qsb>"
    SHADOWS3D_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(testsupport PRIVATE <QQmlComponent> <QQmlEngine> <QQuickItem> <QQuickWindow> <QTest>)
add_dependencies(testsupport Shadows3Dplugin)

add_executable(snap snap.cpp)
target_link_libraries(snap PRIVATE testsupport)
target_precompile_headers(snap REUSE_FROM testsupport)
