// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A panel of 100 rows in five columns.
View3D {
    id: root

    property int step: 0
    property string css
    // Qt's RectangularShadow, from 6.9.
    property bool peer: false

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    Backdrop {
        cameraStep: root.step
    }

    Node {
        Grid {
            x: -width / 2
            y: -height / 2
            columns: 5
            spacing: 8

            Repeater {
                model: 100

                Rectangle {
                    id: row

                    required property int index

                    width: 200
                    height: 26
                    radius: 6
                    Component.onCompleted: {
                        if (root.peer)
                            Qt.createQmlObject("import QtQuick.Effects; RectangularShadow { anchors.fill: parent; z: -1; radius: 6; blur: 9; offset.y: 4; color: '#40000000' }", row);
                    }

                    BoxShadow {
                        visible: css !== ""
                        css: root.css
                    }
                    Text {
                        x: 8
                        y: 5
                        text: `Row ${row.index}`
                    }
                }
            }
        }
    }
}
