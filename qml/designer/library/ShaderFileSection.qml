import QtQuick

RowSection {
    caption: qsTr("Fill")

    ShaderRow {
        name: "shader"
        text: qsTr("Shader")
        tooltip: qsTr("GLSL that defines vec4 fill(ShadowPoint p). It is drawn in the app only.")
    }
}
