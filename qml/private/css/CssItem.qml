// qmllint disable unqualified
import QtQuick
import Shadows3D

// Draws a list of CSS shadows from the casters' silhouette.
ShadowItem {
    id: root

    // The object that warnings name.
    property QtObject owner
    // Shadow objects, as S3dCss describes them.
    property var shadows: []
    // Holds CssParts. Once there is a second engine, Qt 6.12 refuses to add to a list whose type is a QML file.
    property list<Item> parts

    function around(areaOf: var): rect {
        return Array.from(parts).reduce((area, part) => S3dRects.united(area, areaOf(part)), Qt.rect(0, 0, 0, 0));
    }

    paints: shadows.length
    sourceRect: around(part => part.sourceRect)
    amount: S3dRegion {
        span: root.around(part => part.amount.area)
    }

    Repeater {
        model: root.shadows.length
        onItemAdded: (index, item) => root.parts = [...Array.from(root.parts), item]
        onItemRemoved: (index, item) => root.parts = Array.from(root.parts).filter(part => part !== item)

        CssPart {
            required property int index

            shadowItem: root
            owner: root.owner
            shadow: root.shadows[index] ?? null
            before: S3dCss.isChained(root.shadows, index) ? root.parts[index - 1] ?? null : null
            paintOrder: Math.max(root.shadows.length - 1 - index, 0)
            z: -index
        }
    }
}
