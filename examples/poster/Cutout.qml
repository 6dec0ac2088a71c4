// An SVG path, filled with one flat colour.
import QtQuick
import QtQuick.Shapes

Shape {
    property alias color: fill.fillColor
    property alias outline: svg.path

    ShapePath {
        id: fill
        strokeWidth: -1
        PathSvg { id: svg }
    }
}
