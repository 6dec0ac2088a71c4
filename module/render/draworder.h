#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The order in which hidden views and filters are drawn. Each step may sample those before it.
// A filter that only other filters or Paint items sample needs no step, since Qt draws it on demand.
class DrawOrder : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dDrawOrder)
    QML_UNCREATABLE("")

public:
    enum Step {
        MaterialClipItems, // textures of 2D items, for MaterialClips
        MaterialClips, // the copy of the background to which a DropShadowMaterial is clipped
        MaskedLayers, // layers that materials sample, top layer first, each followed by its masks
        Layers, // all other layers
        ProxyItems, // textures of 2D items, for ProxyViews
        ProxyViews, // casters from a light or from below; the depth, coverage and near part of the scene behind a layer
        SecondLayers, // the casters that a shadow map's tiles hide
        Amounts, // filters that a fill samples
        Fills,
        UsersView, // the user's View3D, if a layer's shadow or glass samples it
    };
    Q_ENUM(Step)
};

} // namespace Shadows3D
