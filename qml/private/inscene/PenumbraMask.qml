// qmllint disable unqualified
import QtQuick
import Shadows3D

// The penumbra of a cast shadow on the opaque receivers that the camera sees, at half the resolution of the view. A few
// rays probe where there is any. There, each texel traces a part of a larger set of rays, and two passes average it.
Item {
    id: root

    property S3dViewState viewState
    property S3dShadowMapPlanner planner
    property CastLookup lookup
    readonly property S3dRegion output: mask.output

    component Trace: Filter {
        property CastLookup lookup
        property real probing: 0
        // The probe reads neither of these.
        property Item nearProbe: source
        property Item farProbe: source
        property matrix4x4 fromTexels
        property vector3d eye
        readonly property size viewSize: Qt.size(input.grid?.whole.width ?? 0, input.grid?.whole.height ?? 0)
        readonly property Item s3dCastMap: lookup.s3dCastMap.texture
        readonly property matrix4x4 s3dCastToLight: lookup.s3dCastToLight
        readonly property vector4d s3dCastSetup: lookup.s3dCastSetup
        readonly property matrix4x4 s3dCastTile0: lookup.s3dCastTile0
        readonly property matrix4x4 s3dCastTile1: lookup.s3dCastTile1
        readonly property matrix4x4 s3dCastTile2: lookup.s3dCastTile2
        readonly property matrix4x4 s3dCastTile3: lookup.s3dCastTile3
        readonly property matrix4x4 s3dCastTile4: lookup.s3dCastTile4
        readonly property matrix4x4 s3dCastTile5: lookup.s3dCastTile5
        readonly property matrix4x4 s3dCastTile6: lookup.s3dCastTile6
        readonly property matrix4x4 s3dCastTile7: lookup.s3dCastTile7
        readonly property matrix4x4 s3dCastTile8: lookup.s3dCastTile8
        readonly property matrix4x4 s3dCastTile9: lookup.s3dCastTile9
        readonly property matrix4x4 s3dCastTile10: lookup.s3dCastTile10
        readonly property matrix4x4 s3dCastTile11: lookup.s3dCastTile11

        shader: lookup.planner.perspective ? "masklamp" : lookup.tiled ? "maskcascades" : "masksun"
        wanted: input.span
        exact: true
        layer.format: ShaderEffectSource.RGBA16F
    }
    component Coarser: Filter {
        property real reach: 0

        shader: "maskspread"
        wanted: input.span
        exact: true
        layer.format: ShaderEffectSource.RGBA16F
    }
    component Average: Filter {
        property vector2d axis
        property Item probe
        // Only the second pass reads these two.
        property vector3d eye
        property vector3d cameraRow

        shader: "maskaverage"
        texel: 2
        wanted: input.span
        exact: true
    }

    Connections {
        function onMaskAimed(fromTexels: matrix4x4, eye: vector3d, cameraRow: vector3d): void {
            probe.fromTexels = fromTexels;
            probe.eye = eye;
            trace.fromTexels = fromTexels;
            trace.eye = eye;
            mask.eye = eye;
            mask.cameraRow = cameraRow;
        }

        target: root.planner
    }

    DepthView {
        id: depths

        viewState: root.viewState
        sceneContent: root.viewState.background
        selection: root.planner.maskedReceivers
        area: root.planner.maskArea
        density: 0.5
    }

    Trace {
        id: probe

        lookup: root.lookup
        input: depths.output
        texel: 4
        probing: 1
    }

    Coarser {
        id: near

        input: probe.output
        texel: 8
    }

    Coarser {
        id: far

        input: near.output
        texel: 16
        reach: 8
    }

    Trace {
        id: trace

        lookup: root.lookup
        input: depths.output
        nearProbe: near
        farProbe: far
        texel: 2
    }

    Average {
        id: rows

        probe: far
        input: trace.output
        axis: Qt.vector2d(1, 0)
        layer.format: ShaderEffectSource.RGBA16F
    }

    Average {
        id: mask

        probe: far
        input: rows.output
        axis: Qt.vector2d(0, 1)
    }
}
