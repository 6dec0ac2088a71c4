// qmllint disable unqualified
import QtQuick
import Shadows3D

// The coverage of a clipped shadow in a layer: the alpha of the background and of the lower layers under the shadow.
ShadowSite {
    id: root

    coverage: merged.output ?? compositor.coverage.output

    RegionLoader {
        id: merged

        active: root.effect.clipLayers.length > 0
        sourceComponent: OffscreenGroup {
            input: root.effect.group.silhouette
            wanted: S3dRects.coarse(S3dRects.intersected(root.effect.amount.area, root.viewState.whole))

            S3dPaint {
                region: root.compositor.coverage.output
            }

            Repeater {
                model: root.effect.clipLayers

                S3dPaint {
                    required property S3dLayer modelData

                    region: modelData.hiddenView?.output ?? null
                    opacity: modelData.fade
                }
            }
        }
    }
}
