add_library(manual STATIC api.cpp api.h page.cpp page.h reference.cpp reference.h snippet.cpp snippet.h)
target_link_libraries(manual PUBLIC testsupport)

foreach(name tst_api tst_manual)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE manual)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

add_executable(redraw redraw.cpp)
target_link_libraries(redraw PRIVATE manual)
add_custom_target(docs COMMAND $<TARGET_FILE:redraw> DEPENDS redraw USES_TERMINAL)
