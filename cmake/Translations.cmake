# Builds translations/shadows3d_*.ts into the module's resources.
function(shadows3d_add_translations target)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/shadows3d_*.ts)
    qt_add_translation(compiled ${catalogues} OPTIONS -silent)
    qt_add_resources(${target} shadows3d_translations PREFIX /qt/qml/Shadows3D/i18n
        BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled} OUTPUT_TARGETS outputs)
    set_property(TARGET ${target} APPEND PROPERTY SHADOWS3D_OUTPUT_TARGETS ${outputs})
endfunction()

# `translations` brings the .ts files up to date; `check_translations` fails if one is stale or unfinished.
function(shadows3d_add_translation_targets)
    set(command ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR})
    set(script -P ${PROJECT_SOURCE_DIR}/cmake/UpdateTranslations.cmake)
    add_custom_target(translations COMMAND ${command} ${script} VERBATIM)
    add_custom_target(check_translations
        COMMAND ${command} -DCHECK_IN=${PROJECT_BINARY_DIR}/checked-translations ${script} VERBATIM)
endfunction()
