#pragma once

#include "content/viewstate.h"
#include "proxies/inert.h"

#include <QVector2D>

#include <optional>

namespace Shadows3D {

// Where a shadow's meshes go among the models that Qt blends, which it draws from far to near.
struct PaintOrder
{
    std::optional<float> distance; // from the camera; without one, they go before every blended model
    // Whether the meshes lie under the scene's 2D items, whose depth would cut them: see effects/inscene/items.glsl.
    bool underItems = true;
};

// Holds the meshes that paint one shadow, or a crowd of them, in the user's scene. Their order is set through each
// mesh's depthBias.
class Overlay : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QQuick3DObject *node READ node NOTIFY nodeChanged)
    // x is added to the sorting distance of the first mesh, and each later mesh gets y less.
    Q_PROPERTY(QVector2D sorting MEMBER m_sorting NOTIFY sortingChanged)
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
    // Undoes what the app has done to the node and its meshes, as a loop over all its scene's nodes does.
    void poll() const;
    // Calls restartAntialiasing(), and keeps poll() from undoing it.
    void nudge();

    // The distance of the node from the camera, to which Qt adds a mesh's bias.
    [[nodiscard]] float distanceFrom(const CameraState &camera) const;
    // The value of `sorting` for a node at the distance `origin`.
    static QVector2D sortingFor(const PaintOrder &order, const Rank &rank, float origin);
    [[nodiscard]] QVector2D sorting() const { return m_sorting; }
    void sort(const PaintOrder &order, const Rank &rank, const CameraState &camera);

signals:
    void nodeChanged();
    void sortingChanged();
    void underItemsChanged();

private:
    std::unique_ptr<Object3D> m_node;
    Stance m_stance;
    QVector2D m_sorting;
    bool m_underItems = false;
};

} // namespace Shadows3D
