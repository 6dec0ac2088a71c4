// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The shadow that a light throws from the layer onto the real shape of what is behind it: sharp at contact, and
// softer with distance.
OuterShadow {
    id: root

    // Null takes the view's first visible light.
    property Light light
    property real softness: 0.1

    s3dKept: true
    s3dItem: ShadowItem {
        id: drawing

        readonly property Light light: Array.from(compositor.visibleLights).find(each => !root.light || each === root.light) ?? null
        readonly property string fault: {
            if (!light && root.light)
                return qsTr("Its light is hidden or in another view, so there is no shadow. Choose a visible light of this ShadowView.");
            if (!light)
                return qsTr("The ShadowView has no visible light, so there is no shadow. Add one, or use a DropShadow3D.");
            if (casting.lightInside && !handle.sceneContent.unbounded)
                return qsTr("Its light is within the layer's bounds, so only part of the shadow is drawn. Move the light away from the layer.");
            return "";
        }

        shadow: root
        clipped: root.clipToScene
        footprint: paint.footprint
        reach: compositor.whole

        Connections {
            function onUpdated() {
                if (drawing.fault && drawing.handle.shown && drawing.pass.opacity > 0)
                    S3dReport.warn(root, "light", drawing.fault);
                drawing.outdated();
            }

            target: drawing.compositor
        }

        CastShadowPass {
            id: casting

            compositor: drawing.compositor
            handle: drawing.handle
            light: drawing.pass.opacity > 0 ? drawing.light : null
            layers: Array.from(drawing.pass.receivers)
            softness: S3dReport.limited(root, "softness", root.softness, 0, 1, 0.1)
        }

        ShadowPaint {
            id: paint

            drawing: drawing
            amount: casting.output
        }
    }
}
