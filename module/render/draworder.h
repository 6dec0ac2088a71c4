#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The order in which hidden views and filters are drawn. Each step may sample those before it.
// A filter that only other filters or Paint items sample needs no step: Qt draws it when it is asked for.
class DrawOrder : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dDrawOrder)
    QML_UNCREATABLE("")

public:
    enum Step {
        MaterialClipItems, // pictures of 2D items, for the next step
        MaterialClips, // the background again, to which a DropShadowMaterial is clipped
        MaskedLayers, // layers that materials sample, each followed by its masks; the top one first
        Layers, // all other layers
        ProxyItems, // pictures of 2D items, for the next step
        ProxyViews, // casters from a light or from below; the depth, coverage and near part of what is behind a layer
        Amounts, // filters that a fill samples
        Fills,
        CastMasks, // cast shadows of the scene, as the camera sees them on ToonMaterials
        CastMaskInputs, // those materials' samplers
        UsersView, // if a layer's shadow or glass samples that
    };
    Q_ENUM(Step)
};

} // namespace Shadows3D
