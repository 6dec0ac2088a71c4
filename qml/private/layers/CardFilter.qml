import QtQuick
import Shadows3D

// A Filter with the uniforms of effects/passes/cards.glsl.
Filter {
    // A CardOpacities, or null if the layer has no faded card.
    property S3dRegion cardOpacities
    readonly property Item cards: (cardOpacities ?? input)?.texture ?? null
    readonly property vector4d cardsMap: cardOpacities?.map ?? Qt.vector4d(0, 0, 0, 0)
}
