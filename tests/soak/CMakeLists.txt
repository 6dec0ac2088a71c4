add_executable(churn main.cpp steps.cpp steps.h world.cpp world.h)
target_link_libraries(churn PRIVATE testsupport)

add_test(NAME churn_basic COMMAND churn --seed 1 --steps 400)
add_test(NAME churn_threaded COMMAND churn --seed 101 --steps 400)
set_tests_properties(churn_basic PROPERTIES ENVIRONMENT QSG_RENDER_LOOP=basic)
set_tests_properties(churn_threaded PROPERTIES ENVIRONMENT QSG_RENDER_LOOP=threaded)

add_custom_target(soak
    COMMAND ${CMAKE_COMMAND} -E env QSG_RENDER_LOOP=basic $<TARGET_FILE:churn> --seed 1 --steps 50000
    COMMAND ${CMAKE_COMMAND} -E env QSG_RENDER_LOOP=threaded $<TARGET_FILE:churn> --seed 10001 --steps 50000
    USES_TERMINAL)
add_dependencies(soak churn)
