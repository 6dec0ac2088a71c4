add_executable(churn judge.cpp judge.h main.cpp steps.cpp steps.h turns.h world.cpp world.h)
target_sources(churn PRIVATE ${PROJECT_SOURCE_DIR}/module/compat/renderthread.cpp)
target_include_directories(churn PRIVATE ${PROJECT_SOURCE_DIR}/module)
target_link_libraries(churn PRIVATE testsupport)

add_test(NAME churn_basic COMMAND churn --seed 1 --steps 400)
add_test(NAME churn_threaded COMMAND churn --seed 101 --steps 400)
# Qt would wait 5 ms before each frame.
set(hurry QT_QPA_UPDATE_IDLE_TIME=0)
set(screens SHADOWS3D_SECOND_SCREEN=2 ${hurry})
set_tests_properties(churn_basic PROPERTIES ENVIRONMENT "QSG_RENDER_LOOP=basic;${screens}")
set_tests_properties(churn_threaded PROPERTIES ENVIRONMENT "QSG_RENDER_LOOP=threaded;${screens}")

set(churn ${screens} ${SHADOWS3D_TEST_LAUNCHER} $<TARGET_FILE:churn>)
add_custom_target(soak
    COMMAND ${CMAKE_COMMAND} -E env QSG_RENDER_LOOP=basic ${churn} --seed 1 --steps 50000
    COMMAND ${CMAKE_COMMAND} -E env QSG_RENDER_LOOP=threaded ${churn} --seed 10001 --steps 50000
    USES_TERMINAL)
add_dependencies(soak churn)

shadows3d_label_tests()
