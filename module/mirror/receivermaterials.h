#pragma once

#include "core/objects.h"

#include <QPointer>
#include <QQmlComponent>

#include <array>

namespace Shadows3D {

// The materials of proxies that catch a shadow: see qml/private/DepthView.qml. Most keep the originals'.
class ReceiverMaterials
{
public:
    // `bystander` is for models whose receivesShadows is false. `skinned` makes a stand-in that writes its own depth.
    // With neither, every proxy keeps its materials.
    void setUp(Object3D *bystander, QQmlComponent *skinned, Object3D *scene);
    // Also sets the proxy's place in the order of drawing.
    QObjectList choose(Object3D *model, float opacity, Object3D *proxy);
    void clear() { m_skinnedStandIns = {}; }

private:
    QPointer<Object3D> m_bystander;
    QPointer<QQmlComponent> m_skinned;
    QPointer<Object3D> m_scene;
    std::array<std::unique_ptr<Object3D>, 2> m_skinnedStandIns; // the second catches shadows
};

} // namespace Shadows3D
