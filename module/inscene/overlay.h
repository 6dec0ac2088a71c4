#pragma once

#include "content/viewstate.h"

#include <QVector2D>

namespace Shadows3D {

// Holds the meshes that paint one shadow in the user's scene, and sorts them among the models that Qt blends. Qt draws
// blended models from far to near, so the order is set through each mesh's depthBias.
class Overlay : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QQuick3DObject *node READ node NOTIFY nodeChanged)
    // x is added to the sorting distance of the first mesh, and each later mesh gets y less.
    Q_PROPERTY(QVector2D sorting MEMBER m_sorting NOTIFY sortingChanged)
    // Whether the meshes lie under the scene's 2D items, whose depth would cut them: see effects/inscene/items.glsl.
    Q_PROPERTY(bool underItems MEMBER m_underItems NOTIFY underItemsChanged)

public:
    // The shadow's place among the other shadows of its scene.
    struct Rank
    {
        int index = 0; // in tree order
        int drawsLeft = 0; // the meshes of this shadow and of its owner's later shadows
        bool sceneHasItems = false;
    };

    using QObject::QObject;

    [[nodiscard]] Object3D *node() const { return m_node.get(); }
    void create(QQuickItem *view, Object3D *root);
    void destroy() { m_node.reset(); }
    void setRank(const Rank &rank) { m_rank = rank; }

    // paintFirst() sorts the meshes before every blended model, and paintAt() as if at `distance` from the camera.
    void paintFirst();
    void paintAt(const CameraState &camera, float distance, bool underItems);

signals:
    void nodeChanged();
    void sortingChanged();
    void underItemsChanged();

private:
    void setSorting(const QVector2D &sorting, bool underItems);

    std::unique_ptr<Object3D> m_node;
    Rank m_rank;
    QVector2D m_sorting;
    bool m_underItems = false;
};

} // namespace Shadows3D
