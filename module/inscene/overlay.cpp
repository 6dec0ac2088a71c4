#include "inscene/overlay.h"

#include "compat/models.h"
#include "compat/treechanges.h"
#include "core/nodes.h"

namespace Shadows3D {

void Overlay::create(QQuickItem *view, Object3D *root)
{
    m_node = makeObject(view, "Node", nullptr);
    m_node->setObjectName(overlayName);
    m_node->setParentItem(root);
    // No inventory lists the meshes that QML puts under this node, so their arrival is reported here.
    connect(m_node.get(), &Object3D::childrenChanged, &TreeChanges::note);
    connect(m_node.get(), &Object3D::childrenChanged, this, [node = m_node.get()] {
        for (Object3D *child : node->childItems()) {
            if (child->inherits("QQuick3DModel"))
                Inert::make(child);
        }
    });
    emit nodeChanged();
}

void Overlay::poll() const
{
    if (!m_node)
        return;
    m_stance.restore(m_node.get());
    for (Object3D *child : m_node->childItems()) {
        QObject *own = readObject(child, "material");
        if (!own)
            continue;
        Stance stance;
        stance.visible = read<bool>(child, "shown");
        stance.scale = read<QVector3D>(child, "hugeScale");
        stance.restore(child);
        setMaterials(child, {own});
    }
}

void Overlay::nudge()
{
    m_stance.restore(m_node.get());
    restartAntialiasing(m_node.get());
    m_stance.placeLike(m_node.get());
}

float Overlay::distanceFrom(const CameraState &camera) const
{
    return camera.depthOf(sceneTransform(m_node.get()).column(3).toVector3D());
}

QVector2D Overlay::sortingFor(const PaintOrder &order, const Rank &rank, float origin)
{
    // 1e15 is farther than any model, and a float of that size still resolves steps of 1e10.
    if (!order.distance)
        return {1e15F - 1e11F * float(rank.index), 1e10F};
    const float step = 1e-6F * (std::abs(*order.distance) + std::abs(origin));
    // The shadows of one owner have the same distance, so each leaves room for the later ones.
    return {*order.distance - origin + step * float(rank.drawsLeft), step};
}

void Overlay::sort(const PaintOrder &order, const Rank &rank, const CameraState &camera)
{
    if (assign(m_sorting, sortingFor(order, rank, distanceFrom(camera))))
        emit sortingChanged();
    if (assign(m_underItems, order.underItems && rank.sceneHasItems))
        emit underItemsChanged();
}

} // namespace Shadows3D
