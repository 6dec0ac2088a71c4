# Copies QML files into `folder`, and sets `result` to the copies. All of them are copied again whenever one of them, or
# a file in DEPENDS, changes. Qt 6.4 would otherwise find an unchanged file in its QML disk cache, recompile it because a
# type that it uses has changed, and then run the stale code all the same (QTBUG-111078).
function(shadows3d_copy_qml result folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FILES;DEPENDS")
    list(TRANSFORM arg_FILES REPLACE "^.*/" "${folder}/" OUTPUT_VARIABLE copies)
    # A list in a file keeps the command within the length that Windows allows.
    string(MD5 name ${folder})
    set(script ${CMAKE_CURRENT_BINARY_DIR}/copy-${name}.cmake)
    file(CONFIGURE OUTPUT ${script} CONTENT [[
        set(files "@arg_FILES@")
        set(copies "@copies@")
        file(GLOB earlier "@folder@/*.qml")
        file(REMOVE ${earlier} ${copies})
        file(COPY ${files} DESTINATION "@folder@")
        file(TOUCH ${copies})]] @ONLY)
    # qt_add_qml_module reads the files when the project is configured.
    foreach(copy IN LISTS copies)
        if(NOT EXISTS ${copy})
            include(${script})
        endif()
    endforeach()
    add_custom_command(OUTPUT ${copies} DEPENDS ${arg_FILES} ${arg_DEPENDS}
        COMMAND ${CMAKE_COMMAND} -P ${script} VERBATIM)
    set(${result} ${copies} PARENT_SCOPE)
endfunction()
