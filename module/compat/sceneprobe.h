#pragma once

#include <QtQuick3D/QQuick3DGeometry>

namespace Shadows3D {

// Qt sends no signal when a view imports a node. This resource of the node hears of it.
class SceneProbe : public QQuick3DGeometry
{
    Q_OBJECT

public:
    using QQuick3DGeometry::QQuick3DGeometry;

signals:
    void sceneChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override
    {
        QQuick3DGeometry::itemChange(change, data);
        if (change == ItemSceneChange)
            emit sceneChanged();
    }
};

} // namespace Shadows3D
