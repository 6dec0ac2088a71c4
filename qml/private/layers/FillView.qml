import QtQuick
import QtQuick3D
import Shadows3D

// An amount painted in its shadow's colour and fill. Only Qt Quick 3D compiles a user's GLSL, hence the View3D.
HiddenView {
    id: root

    property ShadowItem shadowItem
    property S3dRegion amount
    property color color
    readonly property rect needed: S3dRects.intersected(amount?.area ?? Qt.rect(0, 0, 0, 0), viewState.whole)

    viewState: shadowItem.viewState
    step: S3dDrawOrder.Fills
    viewCamera: camera
    nodes: Node {
        OrthographicCamera {
            id: camera

            z: 100
        }

        Model {
            source: "#Rectangle"
            materials: FillMaterial {
                id: material

                readonly property TextureInput s3dAmount: RegionInput {
                    id: input

                    region: root.amount
                    textureSource.parent: root
                    textureSource.s3dStep: S3dDrawOrder.Amounts
                    textureSource.s3dAudience: root.viewState.view
                }
                readonly property vector4d s3dAmountMap: input.map
                readonly property vector4d s3dChannel: root.amount?.channel ?? Qt.vector4d(0, 0, 0, 0)
                readonly property rect s3dArea: root.area
                readonly property vector4d s3dAxis: root.shadowItem.lens.axis
                readonly property point s3dOrigin: root.shadowItem.casters.origin
                readonly property vector4d s3dPlain: Qt.vector4d(root.color.r, root.color.g, root.color.b, root.color.a)

                s3dFill: root.shadowItem.shadow.fill
                s3dHostShader: Qt.resolvedUrl("effects/materials/screen.frag")
                vertexShader: Qt.resolvedUrl("effects/materials/screen.vert")
                shadingMode: CustomMaterial.Unshaded
                cullMode: Material.NoCulling
            }
        }
    }
    onNeededChanged: cover(needed)
    Component.onCompleted: cover(needed)

    // By itself, Qt would redraw the view one frame after the amount has changed.
    Connections {
        function onOutdated(): void {
            root.view.update();
        }

        target: root.shadowItem.effect
    }

    Connections {
        function onExtensionsDrawn(): void {
            const provides = slot => !!slot?.provider;
            if (provides(material.s3dTexture0) || provides(material.s3dTexture1) || provides(material.s3dTexture2) || provides(material.s3dTexture3))
                root.view.update();
        }

        target: root.viewState
    }
}
