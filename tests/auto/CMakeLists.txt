# Each test is one file, and GCC warns of its anonymous namespace when that is included in another.
set(CMAKE_UNITY_BUILD OFF)

file(GLOB tests CONFIGURE_DEPENDS tst_*.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE testsupport)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

# The tests share tst_view's precompiled headers, but for those that link to more of Qt.
target_precompile_headers(tst_view PRIVATE <QQmlComponent> <QQmlEngine> <QQuickItem> <QQuickWindow> <QTest>)
get_directory_property(sharers BUILDSYSTEM_TARGETS)
list(REMOVE_ITEM sharers tst_view tst_hosts tst_newerqt)
foreach(name IN LISTS sharers)
    target_precompile_headers(${name} REUSE_FROM tst_view)
endforeach()

target_sources(tst_geometry PRIVATE
    ${PROJECT_SOURCE_DIR}/module/core/beam.cpp
    ${PROJECT_SOURCE_DIR}/module/core/box.cpp
    ${PROJECT_SOURCE_DIR}/module/core/crop.cpp
    ${PROJECT_SOURCE_DIR}/module/core/hull.cpp)
target_include_directories(tst_geometry PRIVATE ${PROJECT_SOURCE_DIR}/module)

find_package(Qt6 REQUIRED COMPONENTS QuickWidgets)
target_link_libraries(tst_hosts PRIVATE Qt6::QuickWidgets)

# For greenprovider.h.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 QUIET COMPONENTS GuiPrivate Quick3DPrivate Quick3DRuntimeRenderPrivate)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7 AND TARGET Qt6::Quick3DPrivate)
    target_link_libraries(tst_newerqt PRIVATE Qt6::GuiPrivate Qt6::Quick3DPrivate Qt6::Quick3DRuntimeRenderPrivate)
endif()

# The longest start first, so that none is left to run alone.
set_tests_properties(tst_ways tst_gallery tst_examples tst_studio tst_hosts PROPERTIES COST 1000)

# Qt reads these settings once, so each takes a process.
function(add_test_with name suffix setting)
    add_test(NAME ${name}_${suffix} COMMAND ${name})
    set_tests_properties(${name}_${suffix} PROPERTIES ENVIRONMENT "${setting}")
endfunction()
add_test_with(tst_pixels 1.25 QT_SCALE_FACTOR=1.25)
add_test_with(tst_pixels 2 QT_SCALE_FACTOR=2)
add_test(NAME tst_crowds_1.25x COMMAND tst_crowds "eachKeepsThePictureThatItHasAlone:three kinds")
set_tests_properties(tst_crowds_1.25x PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.25)
foreach(ratio 1.25 2)
    add_test(NAME tst_boxshadow_${ratio} COMMAND tst_boxshadow itIsAGaussianOfTheShape withNoBlurItsEdgesAreCrispAndMeetTheBox)
    set_tests_properties(tst_boxshadow_${ratio} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${ratio})
endforeach()
add_test(NAME tst_glass_1.5 COMMAND tst_glass glassBlursTheGlassBelow itBlursWhatShowsThroughTheView)
set_tests_properties(tst_glass_1.5 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
add_test(NAME tst_scenegeometry_1.25 COMMAND tst_scenegeometry edgesAreWithinAPixel)
set_tests_properties(tst_scenegeometry_1.25 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.25)
foreach(ratio 1.1 1.5 2)
    add_test(NAME tst_outline_${ratio} COMMAND tst_outline "aLineHasItsWidth:in the scene" "aCubeHasItsEdgesAndNoOthers:in a layer")
    set_tests_properties(tst_outline_${ratio} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${ratio})
endforeach()
# These differ between Qts at a pixel ratio above 1, so their names do not end in a number: see Labels.cmake.
foreach(ratio 1.25 1.5 2)
    add_test(NAME tst_anchor_${ratio}x COMMAND tst_anchor textIsAsSharpAsFlatText "aPanelCoversItsTarget:in a layer")
    set_tests_properties(tst_anchor_${ratio}x PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${ratio})
endforeach()
add_test(NAME tst_itemshadow_1.5x COMMAND tst_itemshadow "itIsAGaussianAndFollowsItsSource:a window" textStaysAsItIs)
add_test(NAME tst_backdropblur_1.5x COMMAND tst_backdropblur "itIsAGaussianAndFollowsWhatIsBehind:a window")
add_test(NAME tst_fade_1.5x COMMAND tst_fade "aCardIsAMixOfAllAndNothing:the card")
set_tests_properties(tst_itemshadow_1.5x tst_backdropblur_1.5x tst_fade_1.5x PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
add_test(NAME tst_studioinput_1.5 COMMAND tst_studioinput controlsWork)
set_tests_properties(tst_studioinput_1.5 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
add_test_with(tst_timing basic QSG_RENDER_LOOP=basic)
set_tests_properties(tst_timing tst_qtfaults PROPERTIES ENVIRONMENT QSG_RENDER_LOOP=threaded)
# MALLOC_PERTURB_ overwrites freed memory, so that Qt's own code crashes if it uses any.
set(screens SHADOWS3D_SECOND_SCREEN=2 MALLOC_PERTURB_=165)
set_tests_properties(tst_screens PROPERTIES ENVIRONMENT "${screens}")
add_test_with(tst_screens basic "${screens};QSG_RENDER_LOOP=basic")
set_tests_properties(tst_studioinput PROPERTIES ENVIRONMENT MALLOC_PERTURB_=165)
# Qt would wait 5 ms before each frame. The caches of malloc's and Mesa's threads would blur the figures by 100 kB.
set(quiet QT_QPA_UPDATE_IDLE_TIME=0 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 LP_NUM_THREADS=0)
set_tests_properties(tst_memory tst_pages PROPERTIES ENVIRONMENT "${quiet}" COST 900)
set(long_run ${CMAKE_COMMAND} -E env ${quiet} SHADOWS3D_TIMES=10000 QTEST_FUNCTION_TIMEOUT=36000000
    ${SHADOWS3D_TEST_LAUNCHER})
add_custom_target(leaks COMMAND ${long_run} $<TARGET_FILE:tst_pages> COMMAND ${long_run} $<TARGET_FILE:tst_memory>
    USES_TERMINAL)
add_dependencies(leaks tst_memory tst_pages)
set_tests_properties(tst_software PROPERTIES ENVIRONMENT QT_QUICK_BACKEND=software)

# Mesa can play lesser devices.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test_with(tst_memory vulkan "${quiet};QSG_RHI_BACKEND=vulkan")
    add_test_with(tst_pages vulkan "${quiet};QSG_RHI_BACKEND=vulkan")
    set_tests_properties(tst_memory_vulkan tst_pages_vulkan PROPERTIES COST 900)
    # A shader that reads a texture which is not bound crashes only now and then, but Vulkan's validation layer tells.
    add_test(NAME tst_scenehost_vulkan COMMAND tst_scenehost -maxwarnings 0 aTransparentShadowChangesNothing)
    # The filtered message is InvalidImageAspect, which Qt 6.8 earns for its own depth texture in any scene that has one.
    set(validation "VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation;VK_LAYER_MESSAGE_ID_FILTER=0x90ef715d")
    set_tests_properties(tst_scenehost_vulkan PROPERTIES
        ENVIRONMENT "QSG_RHI_BACKEND=vulkan;${validation};VK_LOADER_DEBUG=layer"
        PASS_REGULAR_EXPRESSION "Insert instance layer .?VK_LAYER_KHRONOS_validation.* 0 failed"
        FAIL_REGULAR_EXPRESSION "Validation Error")
    set(es "QSG_RHI_BACKEND=opengl;MESA_GLES_VERSION_OVERRIDE")
    add_test_with(tst_devices gl30 "${es}=;MESA_GL_VERSION_OVERRIDE=3.0;MESA_GLSL_VERSION_OVERRIDE=130")
    add_test_with(tst_devices es2 "${es}=2.0;SHADOWS3D_DEVICE=es2")
    set(without "MESA_EXTENSION_OVERRIDE=-GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float")
    add_test_with(tst_devices nofloats "${es}=3.0;${without};SHADOWS3D_DEVICE=nofloats")
endif()

shadows3d_label_tests()
