#include "content/lineage.h"

#include "core/nodes.h"

#include <QQuickItem>

#include <algorithm>
#include <typeinfo>

namespace Shadows3D {
namespace {

constexpr const char *homeProperty = "_shadows3d_home";

bool isAncestorProxy(const Object3D *node)
{
    return node && node->dynamicPropertyNames().contains(homeProperty);
}

} // namespace

Object3D *homeOf(const Object3D *node)
{
    Object3D *parent = node->parentItem();
    if (!isAncestorProxy(parent))
        return parent;
    // A home whose destructor has reached the base class has released its children, and must not be given new ones.
    Object3D *home = read<QPointer<Object3D>>(parent, homeProperty);
    return home && typeid(*home) != typeid(Object3D) ? home : nullptr;
}

void setHome(Object3D *proxy, Object3D *home)
{
    proxy->setProperty(homeProperty, QVariant::fromValue(QPointer<Object3D>(home)));
}

QList<Object3D *> lineageOf(Object3D *node)
{
    QList<Object3D *> nodes;
    nodes.reserve(8);
    // Qt cannot detect a parent cycle that runs through a moved node.
    for (; node && !nodes.contains(node); node = homeOf(node))
        nodes.append(node);
    return nodes;
}

QList<Object3D *> withoutDescendants(const QList<Object3D *> &nodes)
{
    const QSet<const Object3D *> all(nodes.begin(), nodes.end());
    QSet<const Object3D *> taken;
    QList<Object3D *> tops;
    for (Object3D *node : nodes) {
        const QList<Object3D *> above = lineageOf(node).mid(1);
        if (!taken.contains(node)
            && std::none_of(above.begin(), above.end(), [&](auto *each) { return all.contains(each); })) {
            taken.insert(node);
            tops.append(node);
        }
    }
    return tops;
}

const Object3D *movedAncestorOf(const Object3D *node)
{
    while (node && !isAncestorProxy(node->parentItem()))
        node = node->parentItem();
    return node;
}

Lineage::Lineage(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &Watcher::changed, this, &Lineage::changed);
    connect(&m_watcher, &Watcher::restyled, this, &Lineage::restyled);
    connect(&m_watcher, &Watcher::restructured, this, [this] {
        follow();
        emit restyled();
        emit changed();
    });
}

void Lineage::setNode(Object3D *node)
{
    m_node = node;
    follow();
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
    return std::all_of(all.begin(), all.end(),
                       [](const Object3D *node) { return isNode(node) && NodeProperty::visible.read(node); });
}

double Lineage::opacityBelow(const Object3D *ancestor) const
{
    double opacity = 1;
    for (const Object3D *node : nodes()) {
        if (node == ancestor)
            break;
        opacity *= isNode(node) && NodeProperty::visible.read(node) ? NodeProperty::opacity.read(node) : 0;
    }
    return opacity > 0 ? std::min(opacity, 1.0) : 0;
}

void Lineage::follow()
{
    const QList<Object3D *> current = nodes();
    if (!assign(m_followed, current))
        return;
    for (Object3D *node : current)
        m_watcher.watch(node, Watcher::Pose);
    m_watcher.sweep();
    emit rearranged();
}

} // namespace Shadows3D
