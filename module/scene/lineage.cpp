#include "scene/lineage.h"

#include <QQuickItem>

#include <algorithm>
#include <typeinfo>

namespace Shadows3D {
namespace {

constexpr const char *standInProperty = "_shadows3d_home";

} // namespace

Object3D *homeOf(const Object3D *node)
{
    Object3D *parent = node->parentItem();
    if (!parent || !parent->dynamicPropertyNames().contains(standInProperty))
        return parent;
    // A home whose destructor has reached its base class has let go of its children, and must get no more.
    Object3D *home = read<QPointer<Object3D>>(parent, standInProperty);
    return home && typeid(*home) != typeid(Object3D) ? home : nullptr;
}

void setStandIn(Object3D *proxy, Object3D *home)
{
    proxy->setProperty(standInProperty, QVariant::fromValue(QPointer<Object3D>(home)));
}

Lineage::Lineage(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &Watcher::changed, this, &Lineage::changed);
    connect(&m_watcher, &Watcher::restructured, this, [this] {
        follow();
        emit changed();
    });
}

void Lineage::setNode(Object3D *node)
{
    m_node = node;
    follow();
}

QList<Object3D *> Lineage::nodes() const
{
    QList<Object3D *> nodes;
    // Qt cannot see a loop that runs through a moved node.
    for (Object3D *node = m_node; node && !nodes.contains(node); node = homeOf(node))
        nodes.append(node);
    return nodes;
}

bool Lineage::isInScene() const
{
    if (!m_node)
        return false;
    const Object3D *root = nodes().constLast();
    return root->inherits("QQuick3DSceneRootNode") || (qobject_cast<QQuickItem *>(root->parent()) && root != m_node);
}

bool Lineage::isVisible() const
{
    const QList<Object3D *> all = nodes();
    return std::all_of(all.begin(), all.end(), [](const Object3D *node) { return read<bool>(node, "visible"); });
}

double Lineage::opacityBelow(const Object3D *ancestor) const
{
    double opacity = 1;
    for (const Object3D *node : nodes()) {
        if (node == ancestor)
            break;
        opacity *= read<bool>(node, "visible") ? read<double>(node, "opacity") : 0;
    }
    return opacity > 0 ? std::min(opacity, 1.0) : 0;
}

void Lineage::follow()
{
    const QList<Object3D *> current = nodes();
    if (current == m_followed)
        return;
    m_followed = current;
    for (Object3D *node : current)
        m_watcher.watch(node, Watcher::Pose);
    m_watcher.sweep();
    emit rearranged();
}

} // namespace Shadows3D
