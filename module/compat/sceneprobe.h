#pragma once

#include <QtQuick3D/QQuick3DTextureData>

namespace Shadows3D {

// Qt sends no signal when a view imports a node. A probe is a resource of the node, and so gets ItemSceneChange.
class SceneProbe : public QQuick3DTextureData
{
    Q_OBJECT

public:
    using QQuick3DTextureData::QQuick3DTextureData;

signals:
    void sceneChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override
    {
        QQuick3DTextureData::itemChange(change, data);
        if (change == ItemSceneChange)
            emit sceneChanged();
    }
};

} // namespace Shadows3D
