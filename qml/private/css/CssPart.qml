import QtQuick
import Shadows3D

// One shadow of a CssShadow3D.
CssAmount {
    id: root

    property ShadowItem shadowItem
    property alias paintOrder: paint.paintOrder

    content: shadowItem.content
    picture: shadowItem.casters.picture
    color: shadow?.color ?? shadowItem.shadow.color

    ShadowPaint {
        id: paint

        shadowItem: root.shadowItem
        amount: root.amount
        color: root.color
        underCasters: root.shadow?.kind !== "box"
    }
}
