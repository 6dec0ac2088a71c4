# Puts the GLSL under effects/ into the module's resources, at Shadows3D/effects/.
#   effects/passes/*.frag, *.vert   2D passes, baked to NAME.qsb; a .qsb loads only in the Qt that baked it, or later
#   the other folders               source that Qt Quick 3D compiles at run time
function(shadows3d_add_effects target)
    set(root ${PROJECT_SOURCE_DIR})
    set(prefix /qt/qml/Shadows3D)

    file(GLOB_RECURSE runtime CONFIGURE_DEPENDS ${root}/effects/*)
    list(FILTER runtime EXCLUDE REGEX "/effects/passes/[^/]*$")
    if(runtime)
        qt_add_resources(${target} shadows3d_effects PREFIX ${prefix} BASE ${root} FILES ${runtime}
            OUTPUT_TARGETS outputs)
        set_property(TARGET ${target} APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})
    endif()

    file(GLOB passes CONFIGURE_DEPENDS ${root}/effects/passes/*.frag ${root}/effects/passes/*.vert)
    set(paint ${root}/effects/passes/paint.frag)
    list(REMOVE_ITEM passes ${paint})
    set(common PREFIX ${prefix} BASE ${root} BATCHABLE QUIET HLSL 50 MSL 12 OUTPUT_TARGETS outputs)
    set(options ${common} GLSL 300es,130,140,330)
    # qt_add_shaders does not know what a shader includes. A define that changes with those files has it bake again.
    file(GLOB includes CONFIGURE_DEPENDS ${root}/effects/passes/*.glsl ${root}/effects/lib/*.glsl
        ${root}/effects/shadowmap/*.glsl)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${includes})
    set(stamp "")
    foreach(file IN LISTS includes)
        file(READ ${file} text)
        string(MD5 stamp "${stamp}${text}")
    endforeach()
    qt_add_shaders(${target} shadows3d_passes ${options} DEFINES INCLUDES=h${stamp} FILES ${passes})
    set_property(TARGET ${target} APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})

    # The filters that an AtlasPass can draw.
    foreach(name contact gaussian heights inkamount inkedges inksearch inksmooth inkweight shrink spread)
        qt_add_shaders(${target} shadows3d_cell${name} ${options} DEFINES CELLS=1 INCLUDES=h${stamp}
            FILES ${root}/effects/passes/${name}.frag OUTPUTS effects/passes/cell${name}.frag.qsb)
        set_property(TARGET ${target} APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})
    endforeach()

    # BoxShadow is the one that OpenGL 2 and ES 2 can draw.
    qt_add_shaders(${target} shadows3d_box ${common} GLSL 100es,120 DEFINES BASIC=1
        FILES ${root}/effects/passes/box.frag ${root}/effects/passes/box.vert
        OUTPUTS effects/passes/basicbox.frag.qsb effects/passes/basicbox.vert.qsb)
    set_property(TARGET ${target} APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})

    foreach(variant RANGE 3)
        qt_add_shaders(${target} shadows3d_paint${variant} ${options} DEFINES VARIANT=${variant}
            FILES ${paint} OUTPUTS effects/passes/paint${variant}.frag.qsb)
        set_property(TARGET ${target} APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})
    endforeach()
endfunction()
