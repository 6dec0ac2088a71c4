#include "inscene/overlay.h"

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
    emit nodeChanged();
}

void Overlay::paintFirst()
{
    // 1e15 is farther than any model, and a float of that size still resolves steps of 1e10.
    setSorting({1e15F - 1e11F * float(m_rank.index), 1e10F}, true);
}

void Overlay::paintAt(const CameraState &camera, float distance, bool underItems)
{
    const float origin = camera.depthOf(sceneTransform(m_node.get()).column(3).toVector3D());
    const float step = 1e-6F * (std::abs(distance) + std::abs(origin));
    // The shadows of one owner have the same distance, so each leaves room for the later ones.
    setSorting({distance - origin + step * float(m_rank.drawsLeft), step}, underItems);
}

void Overlay::setSorting(const QVector2D &sorting, bool underItems)
{
    if (assign(m_sorting, sorting))
        emit sortingChanged();
    if (assign(m_underItems, underItems && m_rank.sceneHasItems))
        emit underItemsChanged();
}

} // namespace Shadows3D
