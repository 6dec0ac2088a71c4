// qmllint disable unqualified
import QtQuick
import Shadows3D

// For an outline in a layer that has glass and other surfaces. The layer's picture holds both, so the glass is painted
// once more, over the lines behind it. Then it gets its own lines.
Item {
    id: root

    // The lines of the other surfaces.
    property InkLines others
    readonly property OutlineItem outline: others.outline
    readonly property S3dLayer shadowLayer: outline.effect.layer
    readonly property Compositor compositor: S3dTypes.narrowed(shadowLayer.compositor)

    // Keeps the part of some lines that lies behind the surfaces of other lines, or else the rest.
    component Behind: Filter {
        property InkLines lines
        property InkLines before
        property real keepsBehind
        readonly property Item own: lines.surfaces.output.texture
        readonly property vector4d ownMap: lines.surfaces.output.map
        readonly property Item other: before.surfaces.output.texture
        readonly property vector4d otherMap: before.surfaces.output.map
        readonly property real nearer: lines.outline.lens.perspective ? 1 : -1

        shader: "inkbehind"
        input: lines.output
        wanted: input.span
        output.area: input.area
        layer.format: ShaderEffectSource.RGBA16F
    }

    InkLines {
        id: glass

        outline: root.outline
        bounds: root.others.bounds
        surfaces.area: root.others.surfaces.area
        surfaces.panes: S3dModelProxies.OnlyGlass
    }

    ProxyView {
        id: picture

        viewState: root.outline.viewState
        sceneContent: root.outline.sceneContent
        panes: S3dModelProxies.OnlyGlass
        followsCamera: true
        followsEnvironment: true
        lit: true
        kind: "tone"
        area: root.others.surfaces.area

        ToneMapping {
            curve: root.compositor.tone
            view: picture
        }
    }

    Behind {
        id: covered

        lines: root.others
        before: glass
        keepsBehind: 1
    }

    Behind {
        id: uncovered

        lines: glass
        before: root.others
        keepsBehind: 0
    }

    S3dPaint {
        region: root.shadowLayer.contentVisible ? picture.output : null
        within: covered.output
        behind: root.shadowLayer.occluder.output
        opacity: root.outline.shadow.color.a
    }

    LayerInk {
        lines: glass
        amount: uncovered.output
    }
}
