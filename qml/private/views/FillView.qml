import QtQuick
import QtQuick3D
import Shadows3D

// An amount painted in its shadow's colour and fill. It takes a View3D, since only there does Qt compile a user's GLSL.
HiddenView {
    id: root

    property ShadowItem drawing
    property TextureRegion amount
    readonly property rect needed: compositor.intersected(amount?.area ?? Qt.rect(0, 0, 0, 0), drawing.compositor.whole)

    function fit(): void {
        area = compositor.fitted(area, needed);
    }

    compositor: drawing.compositor
    rank: 40
    output.area: compositor.intersected(needed, area)
    environment.tonemapMode: SceneEnvironment.TonemapModeNone
    content: Node {
        OrthographicCamera {
            z: 100
        }

        Model {
            source: "#Rectangle"
            materials: FillMaterial {
                id: material

                readonly property TextureInput s3dAmount: RegionInput {
                    id: input

                    field: root.amount
                    tap.parent: root
                    tap.s3dRank: 30
                    tap.s3dAudience: root.compositor
                }
                readonly property vector4d s3dAmountMap: input.map
                readonly property vector4d s3dChannel: root.amount?.channel ?? Qt.vector4d(0, 0, 0, 0)
                readonly property rect s3dArea: root.area
                readonly property vector4d s3dAxis: Qt.vector4d(root.drawing.compositor.axis.x, root.drawing.compositor.axis.y, root.compositor.densities.width, root.compositor.densities.height)
                readonly property point s3dOrigin: root.drawing.handle.origin
                readonly property vector4d s3dPlain: {
                    const color = root.drawing.shadow.color;
                    return Qt.vector4d(color.r, color.g, color.b, color.a);
                }

                s3dFill: root.drawing.shadow.fill
                s3dHostShader: Qt.resolvedUrl("effects/materials/screen.frag")
                vertexShader: Qt.resolvedUrl("effects/materials/screen.vert")
                shadingMode: CustomMaterial.Unshaded
                cullMode: Material.NoCulling
            }
        }
    }
    onNeededChanged: fit()
    Component.onCompleted: fit()

    // Qt would draw the view again only a frame after the amount.
    Connections {
        function onOutdated(): void {
            root.view.update();
        }

        target: root.drawing
    }

    Connections {
        function onExtensionsDrawn(): void {
            const provides = slot => (slot as TextureSlot).copy.provider !== null;
            if (provides(material.s3dTexture0) || provides(material.s3dTexture1) || provides(material.s3dTexture2) || provides(material.s3dTexture3))
                root.view.update();
        }

        target: root.compositor
    }
}
