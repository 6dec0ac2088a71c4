import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Lit side")

        ColorRow {
            name: "baseColor"
            text: qsTr("Color")
            tooltip: qsTr("The color in full light.")
        }

        ObjectRow {
            name: "baseColorMap"
            text: qsTr("Texture")
            tooltip: qsTr("Multiplies the color.")
            type: "QtQuick3D.Texture"
        }

        FlagRow {
            name: "vertexColorsEnabled"
            text: qsTr("Vertex colors")
            tooltip: qsTr("Multiplies the color by the mesh's own.")
        }
    }

    RowSection {
        caption: qsTr("Shade")

        ColorRow {
            name: "shadowColor"
            text: qsTr("Color")
            tooltip: qsTr("The shade. Its alpha mixes it with the lit color.")
        }

        ChoiceRow {
            name: "shadeMode"
            text: qsTr("Mode")
            tooltip: qsTr("Multiply keeps a texture readable in the shade.")
            scope: "ToonMaterial"
            values: ["Mix", "Multiply"]
        }

        ObjectRow {
            name: "shadeMap"
            text: qsTr("Texture")
            tooltip: qsTr("The shade's own picture, in place of the lit color.")
            type: "QtQuick3D.Texture"
        }

        ObjectRow {
            name: "shadowFill"
            text: qsTr("Fill")
            tooltip: qsTr("A pattern painted over the color.")
            type: "Shadows3D.ShadowFill"
        }

        ColorRow {
            name: "castShadowColor"
            text: qsTr("Cast shadow")
            tooltip: qsTr("The shade where a light is blocked.")
        }

        FlagRow {
            name: "selfShadow"
            text: qsTr("Self shadow")
            tooltip: qsTr("Lets the model cast a shadow on itself. Only the app shows it switched off.")
        }

        NumberRow {
            name: "threshold"
            text: qsTr("Threshold")
            tooltip: qsTr("Where the shade ends. Higher gives more shade.")
            from: -1
            to: 1
        }

        ObjectRow {
            name: "thresholdMap"
            text: qsTr("Threshold map")
            tooltip: qsTr("Black stays in shade, and white stays lit.")
            type: "QtQuick3D.Texture"
        }

        NumberRow {
            name: "bands"
            text: qsTr("Bands")
            tooltip: qsTr("The steps from shade to light.")
            from: 1
            to: 8
            decimals: 0
        }

        NumberRow {
            name: "feather"
            text: qsTr("Feather")
            tooltip: qsTr("The width of the edge. 0 is hard.")
            from: 0
            to: 2
        }

        NumberRow {
            name: "coreShadow"
            text: qsTr("Core shadow")
            tooltip: qsTr("Darkens the band between light and shade.")
            from: 0
            to: 1
        }
    }

    RowSection {
        caption: qsTr("Rim and highlight")

        ColorRow {
            name: "rimColor"
            text: qsTr("Rim color")
            tooltip: qsTr("Painted along the outline, on the lit side.")
        }

        NumberRow {
            name: "rimWidth"
            text: qsTr("Rim width")
            tooltip: qsTr("How far in the rim reaches.")
            from: 0
            to: 1
        }

        ColorRow {
            name: "highlightColor"
            text: qsTr("Highlight color")
            tooltip: qsTr("Painted where a light is mirrored.")
        }

        NumberRow {
            name: "highlightSize"
            text: qsTr("Highlight size")
            tooltip: qsTr("How large that spot is.")
            from: 0
            to: 90
            decimals: 0
            unit: "°"
        }
    }

    RowSection {
        caption: qsTr("Surface")

        ObjectRow {
            name: "outlineWidthMap"
            text: qsTr("Outline width")
            tooltip: qsTr("Black has no ink, and white has the full width.")
            type: "QtQuick3D.Texture"
        }

        ObjectRow {
            name: "normalMap"
            text: qsTr("Normal map")
            tooltip: qsTr("Adds fine relief.")
            type: "QtQuick3D.Texture"
        }

        NumberRow {
            name: "normalStrength"
            text: qsTr("Normal strength")
            tooltip: qsTr("How much of the relief shows.")
            from: 0
            to: 1
        }

        VectorRow {
            name: "emissiveFactor"
            text: qsTr("Emission")
            tooltip: qsTr("The red, green and blue light that it gives off.")
            from: 0
            to: 10000
        }

        ObjectRow {
            name: "emissiveMap"
            text: qsTr("Emission map")
            tooltip: qsTr("Multiplies the emission.")
            type: "QtQuick3D.Texture"
        }

        NumberRow {
            name: "opacity"
            text: qsTr("Opacity")
            tooltip: qsTr("From 0 (clear) to 1 (solid).")
            from: 0
            to: 1
        }

        ChoiceRow {
            name: "alphaMode"
            text: qsTr("Alpha mode")
            tooltip: qsTr("How the color's alpha is used.")
            scope: "ToonMaterial"
            values: ["Default", "Mask", "Blend", "Opaque"]
        }

        NumberRow {
            name: "alphaCutoff"
            text: qsTr("Alpha cutoff")
            tooltip: qsTr("With Mask, less alpha than this is a hole.")
            from: 0
            to: 1
        }
    }
}
