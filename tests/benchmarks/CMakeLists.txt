add_executable(benchmark benchmark.cpp offscreen.cpp offscreen.h scenes.cpp scenes.h timing.cpp timing.h)
target_link_libraries(benchmark PRIVATE testsupport)
add_custom_target(bench COMMAND ${SHADOWS3D_TEST_LAUNCHER} $<TARGET_FILE:benchmark> USES_TERMINAL)

# Only that it runs, and that each variant draws its shadow.
add_test(NAME benchmark COMMAND benchmark --quick)

shadows3d_label_tests()
