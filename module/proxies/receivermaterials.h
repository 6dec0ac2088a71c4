#pragma once

#include "core/objects.h"

#include <QPointer>
#include <QQmlComponent>

#include <map>

namespace Shadows3D {

// The materials of proxies that catch a shadow: see qml/private/proxies/DepthView.qml.
class ReceiverMaterials
{
public:
    struct Choice
    {
        QObjectList materials;
        // Their colour is not the depth, which must then be read from Qt's depth texture.
        bool needsDepthEffect = false;
    };

    // `opaque` makes a stand-in that draws its depth as colour, and `skinned` one for a mesh that breaksDepthPass().
    // With neither, every proxy keeps its materials.
    void setUp(QQmlComponent *opaque, QQmlComponent *skinned, Object3D *scene);
    // Also sets the proxy's place in the order of drawing.
    Choice choose(Object3D *model, float opacity, Object3D *proxy);
    void clear() { m_standIns.clear(); }

private:
    QObjectList standIn(QQmlComponent *component, bool catches, int cullMode);

    QPointer<QQmlComponent> m_opaque;
    QPointer<QQmlComponent> m_skinned;
    QPointer<Object3D> m_scene;
    std::map<std::tuple<const QQmlComponent *, bool, int>, std::unique_ptr<Object3D>> m_standIns;
};

} // namespace Shadows3D
