# Writes the entries of Design Studio's component library into the file `metainfo`.
set(entries "")

# SHOWS names a property whose object appears in the navigator. CONTAINS is a condition on what may be dropped into the
# type. SOURCE is a snippet to insert in place of the bare type, and FILE is copied into the project. VALUES are a name,
# a type and a value for each property that a new object starts with.
function(add_entry type title category)
    cmake_parse_arguments(PARSE_ARGV 3 arg "IN_2D_VIEW;IN_3D_VIEW" "SHOWS;CONTAINS;SOURCE;FILE" "VALUES")
    string(TOLOWER "images/${type};${arg_IN_2D_VIEW};${arg_IN_3D_VIEW}" lower)
    list(POP_FRONT lower icon in_2d_view in_3d_view)
    set(next "\n            ")
    set(hints "")
    set(extras "")
    if(arg_SHOWS)
        string(APPEND hints "${next}visibleNonDefaultProperties: \"${arg_SHOWS}\"")
    endif()
    if(category STREQUAL "Fills")
        string(APPEND hints "${next}forceNonDefaultProperty: \"fill\"")
    endif()
    if(DEFINED arg_CONTAINS)
        string(APPEND hints "${next}canBeContainer: ${arg_CONTAINS}")
    endif()
    if(arg_SOURCE)
        string(APPEND extras "${next}QmlSource { source: \"source/${arg_SOURCE}\" }")
    endif()
    while(arg_VALUES)
        list(POP_FRONT arg_VALUES name value_type value)
        if(NOT value_type STREQUAL "double")
            set(value "\"${value}\"")
        endif()
        string(APPEND extras "${next}Property { name: \"${name}\"; type: \"${value_type}\"; value: ${value} }")
    endwhile()
    if(arg_FILE)
        string(APPEND extras "${next}ExtraFile { source: \"source/${arg_FILE}\" }")
    endif()
    set(entries "${entries}
    Type {
        name: \"Shadows3D.${type}\"
        icon: \"${icon}16.png\"

        Hints {
            visibleInNavigator: true
            canBeDroppedInNavigator: true
            canBeDroppedInFormEditor: ${in_2d_view}
            canBeDroppedInView3D: ${in_3d_view}${hints}
        }

        ItemLibraryEntry {
            name: \"${title}\"
            category: \"${category}\"
            libraryIcon: \"${icon}.png\"
            version: \"1.0\"
            requiredImport: \"Shadows3D\"${extras}
        }
    }
" PARENT_SCOPE)
endfunction()

set(not_a "!model.potentialChildIsSubclassOf")
set(no_layer_effects "\"${not_a}('Shadows3D.InnerShadow3D') && ${not_a}('Shadows3D.BackdropBlur3D')\"")
add_entry(ShadowView "Shadow View" Scene IN_2D_VIEW CONTAINS ${no_layer_effects} SOURCE view.qml)
add_entry(ShadowLayer "Shadow Layer" Scene IN_3D_VIEW SOURCE layer.qml)
add_entry(ScreenAnchor3D "Screen Anchor" Scene IN_3D_VIEW)
add_entry(ShadowMask "Shadow Mask" Scene IN_2D_VIEW CONTAINS false)
add_entry(DropShadow3D "Drop Shadow" Shadows SHOWS fill
    VALUES color QColor "#80000000" horizontalOffset double 12 verticalOffset double 12 blur double 12)
add_entry(InnerShadow3D "Inner Shadow" Shadows SHOWS fill
    VALUES color QColor "#80000000" verticalOffset double 8 blur double 12)
add_entry(LongShadow3D "Long Shadow" Shadows SHOWS fill)
add_entry(ElevationShadow3D "Elevation Shadow" Shadows SHOWS fill VALUES elevation double 4)
add_entry(CastShadow3D "Cast Shadow" Shadows SHOWS fill VALUES color QColor "#80000000")
add_entry(ContactShadow3D "Contact Shadow" Shadows SHOWS fill VALUES y double -50)
add_entry(ToonMaterial "Toon Material" Materials)
add_entry(Outline3D "Outline" Shadows SHOWS fill)
add_entry(CssShadow3D "CSS Shadow" Shadows SHOWS fill VALUES css QString "0 2px 4px #0006, 0 14px 24px #0006")
add_entry(BoxShadow "Box Shadow" Shadows IN_2D_VIEW CONTAINS false
    VALUES color QColor "#80000000" verticalOffset double 8 blur double 16)
add_entry(ItemShadow "Item Shadow" Shadows IN_2D_VIEW CONTAINS false
    VALUES color QColor "#80000000" verticalOffset double 4 blur double 6)
add_entry(BackdropBlur3D "Backdrop Blur" Shadows)
add_entry(BackdropBlur "Backdrop Blur 2D" Shadows IN_2D_VIEW CONTAINS false)
add_entry(Casting3D "Casting" Shadows)
add_entry(ToonStyle "Toon Style" Materials SHOWS material)
add_entry(DropShadowMaterial "Drop Shadow Material" Materials
    VALUES color QColor "#80000000" horizontalOffset double 12 verticalOffset double 12)
add_entry(ShadowCatcherMaterial "Shadow Catcher" Materials)
add_entry(HalftoneFill "Halftone Fill" Fills)
add_entry(HatchFill "Hatch Fill" Fills)
add_entry(TextureFill "Texture Fill" Fills)
add_entry(VolumeFill "Volume Fill" Fills)
add_entry(GradientFill "Gradient Fill" Fills)
add_entry(PatternFill "Custom Pattern" Fills FILE rings.glsl VALUES shader QUrl "rings.glsl")
add_entry(CustomFill "Custom Fill" Fills FILE grain.glsl VALUES shader QUrl "grain.glsl")

# The base type of the fills has an icon, but cannot be inserted.
file(GENERATE OUTPUT ${metainfo} CONTENT "MetaInfo {${entries}
    Type {
        name: \"Shadows3D.ShadowFill\"
        icon: \"images/shadowfill16.png\"
    }
}
")
