import Shadows3D

// The snippet goes in a layer in front of the wall.
Wall {
    default property alias snippet: holder.data

    ShadowLayer {
        id: holder

        Tag {}
    }
}
