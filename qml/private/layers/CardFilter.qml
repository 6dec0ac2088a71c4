import QtQuick
import Shadows3D

// A Filter with the uniforms of effects/passes/cards.glsl.
Filter {
    property S3dLayer shadowLayer

    // A CardOpacities, or null if the layer has no faded card.
    readonly property S3dRegion cardOpacities: S3dTypes.narrowed((shadowLayer?.item as Loader)?.item)?.cardOpacities ?? null
    readonly property Item cards: (cardOpacities ?? input)?.texture ?? null
    readonly property vector4d cardsMap: cardOpacities?.map ?? Qt.vector4d(0, 0, 0, 0)
}
