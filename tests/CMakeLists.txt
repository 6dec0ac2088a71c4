find_package(Qt6 REQUIRED COMPONENTS Test)

set(SHADOWS3D_RUN_WITH "" CACHE STRING "Set by ./run when the tests will load a newer Qt than they are built with")

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The tests expect warnings in English. Qt warns of shaders that another Qt has cached, and would write all that a
    # test has seen to disk each time that one of its windows closes.
    set(SHADOWS3D_TEST_LAUNCHER env LC_ALL=C.UTF-8 LANGUAGE= QT_DISABLE_SHADER_DISK_CACHE=1)

    if(SHADOWS3D_SANITIZE)
        # The files list the leaks that are not the module's.
        set(leaks "suppressions='${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/lsan.supp'")
        # GCC's sanitizers guess the bounds of a plugin's thread-local storage from its address. Once in a while the guess
        # is wrong, and the check for leaks crashes.
        set(addresses intercept_tls_get_addr=0)
        if(Qt6_VERSION VERSION_LESS 6.5 AND NOT SHADOWS3D_RUN_WITH)
            set(leaks "suppressions='${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/lsan-6.4.supp':malloc_context_size=2")
        else()
            # Qt 6.10 deletes an Effect's commands as their base class.
            string(APPEND addresses :new_delete_type_mismatch=0)
        endif()
        list(APPEND SHADOWS3D_TEST_LAUNCHER ASAN_OPTIONS=${addresses} "LSAN_OPTIONS=print_suppressions=0:${leaks}"
            UBSAN_OPTIONS=print_stacktrace=1)
    endif()

    find_program(SHADOWS3D_XVFB Xvfb DOC "If set, each test draws on a virtual display of its own")
    if(SHADOWS3D_XVFB)
        list(APPEND SHADOWS3D_TEST_LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-xvfb)
    endif()
    list(APPEND SHADOWS3D_TEST_LAUNCHER ${PROJECT_SOURCE_DIR}/scripts/with-qt)
endif()
# This wraps each test whose command is an executable target. Before CMake 3.29, only the emulator setting does that.
if(CMAKE_VERSION VERSION_LESS 3.29)
    set(CMAKE_CROSSCOMPILING_EMULATOR ${SHADOWS3D_TEST_LAUNCHER})
else()
    set(CMAKE_TEST_LAUNCHER ${SHADOWS3D_TEST_LAUNCHER})
endif()

include(Labels.cmake)
add_subdirectory(support)

# The arithmetic that needs speed is in support. The rest takes longer to optimise than to run.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM suites REPLACE /CMakeLists.txt "")
list(REMOVE_ITEM suites support)
foreach(suite IN LISTS suites)
    add_subdirectory(${suite})
endforeach()

# tst_examples runs the examples' apps.
if(SHADOWS3D_BUILD_EXAMPLES)
    get_directory_property(example_targets DIRECTORY ${PROJECT_SOURCE_DIR}/examples BUILDSYSTEM_TARGETS)
    add_dependencies(tst_examples ${example_targets})
    target_compile_definitions(tst_examples PRIVATE SHADOWS3D_EXAMPLES_DIR="$<TARGET_FILE_DIR:example_minimal>")
else()
    target_compile_definitions(tst_examples PRIVATE SHADOWS3D_EXAMPLES_DIR="")
endif()
