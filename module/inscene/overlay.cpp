#include "inscene/overlay.h"

#include "compat/treechanges.h"
#include "core/nodes.h"
#include "proxies/inert.h"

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
    const auto restore = [](Object3D *node, bool visible, float scale) {
        NodeProperty::visible.write(node, visible);
        NodeProperty::opacity.write(node, 1);
        NodeProperty::position.write(node, {});
        NodeProperty::scale.write(node, {scale, scale, scale});
    };
    if (!m_node)
        return;
    restore(m_node.get(), true, 1);
    for (Object3D *child : m_node->childItems()) {
        QObject *own = readObject(child, "material");
        if (!own)
            continue;
        restore(child, read<bool>(child, "shown"), 1e7F);
        if (readList(child, "materials") != QObjectList{own})
            writeList(child, "materials", {own});
    }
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
