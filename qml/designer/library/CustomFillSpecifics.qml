import QtQuick

Column {
    width: parent.width

    ShaderFileSection {}
}
