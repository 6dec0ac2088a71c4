#include "flat/ancestorcopy.h"

#include "core/objects.h"

#include <QMetaMethod>
#include <QQuickWindow>

namespace Shadows3D {
namespace {

// A number that changes with the structure and the vertices of a tree of nodes, but not with a material's values.
size_t fingerprintOf(const QSGNode *node, size_t seed = 0)
{
    if (!node)
        return seed;
    seed = qHashMulti(seed, node, node->isSubtreeBlocked());
    if (node->type() == QSGNode::GeometryNodeType) {
        const auto *drawn = static_cast<const QSGGeometryNode *>(node);
        seed = qHashMulti(seed, drawn->material(), drawn->opaqueMaterial());
    }
    if (node->type() == QSGNode::GeometryNodeType || node->type() == QSGNode::ClipNodeType) {
        const QSGGeometry *geometry = static_cast<const QSGBasicGeometryNode *>(node)->geometry();
        seed = qHash(geometry, seed);
        if (geometry)
            seed = qHashBits(geometry->vertexData(), size_t(geometry->vertexCount()) * geometry->sizeOfVertex(), seed);
    }
    for (const QSGNode *child = node->firstChild(); child; child = child->nextSibling())
        seed = fingerprintOf(child, seed);
    return seed;
}

void preprocessAll(QSGNode *node)
{
    if (node->flags().testFlag(QSGNode::UsePreprocess))
        node->preprocess();
    for (QSGNode *child = node->firstChild(); child; child = child->nextSibling())
        preprocessAll(child);
}

QSGNode *copyWithoutChildren(QSGNode *node)
{
    switch (node->type()) {
    case QSGNode::GeometryNodeType: {
        auto *original = static_cast<QSGGeometryNode *>(node);
        if (!original->geometry() || !original->material())
            break;
        auto *copy = new QSGGeometryNode;
        copy->setGeometry(original->geometry());
        copy->setMaterial(original->material());
        copy->setOpaqueMaterial(original->opaqueMaterial());
        return copy;
    }
    case QSGNode::ClipNodeType: {
        auto *original = static_cast<QSGClipNode *>(node);
        auto *copy = new QSGClipNode;
        copy->setGeometry(original->geometry());
        copy->setClipRect(original->clipRect());
        copy->setIsRectangular(original->isRectangular());
        return copy;
    }
    case QSGNode::TransformNodeType: {
        auto *copy = new QSGTransformNode;
        copy->setMatrix(static_cast<QSGTransformNode *>(node)->matrix());
        return copy;
    }
    case QSGNode::OpacityNodeType: {
        auto *copy = new QSGOpacityNode;
        copy->setOpacity(static_cast<QSGOpacityNode *>(node)->opacity());
        return copy;
    }
    default:
        break;
    }
    return new QSGNode;
}

QSGNode *copyOf(QSGNode *node)
{
    if (node->isSubtreeBlocked())
        return new QSGNode;
    QSGNode *copy = copyWithoutChildren(node);
    for (QSGNode *child = node->firstChild(); child; child = child->nextSibling())
        copy->appendChildNode(copyOf(child));
    return copy;
}

// The objects that announce a change of what an item draws: the item, its resources such as a ShapePath, and the
// providers of its own texture and of those that it samples. A layer's texture is left out, since it shows the copy.
QList<QPointer<QObject>> announcersOf(QQuickItem *item)
{
    QList<QPointer<QObject>> all{item};
    for (QObject *child : item->children()) {
        if (!qobject_cast<QQuickItem *>(child))
            all.append(child);
    }
    if (item->isTextureProvider() && !read<bool>(readObject<QObject>(item, "layer"), "enabled"))
        all.append(item->textureProvider());
    const QMetaObject *type = item->metaObject();
    const int firstInput = item->inherits("QQuickShaderEffect") ? nativeType(item)->propertyCount() : INT_MAX;
    for (int i = firstInput; i < type->propertyCount(); ++i) {
        const auto *input = type->property(i).read(item).value<QQuickItem *>();
        if (input && input->isTextureProvider() && input->window() == item->window() && !input->isAncestorOf(item))
            all.append(input->textureProvider());
    }
    all.removeAll(nullptr);
    return all;
}

} // namespace

// The copy is made just before it is drawn, since nodes such as those of glyphs get their vertices only then.
class AncestorCopy::Node : public QSGNode
{
public:
    Node() { setFlag(UsePreprocess); }

    // A change to this node has the textures that show it drawn again, so an unchanged original leaves it alone.
    void follow(QSGNode *original, bool changed)
    {
        m_original = original;
        if (assign(m_fingerprint, fingerprintOf(original)) || changed) {
            delete firstChild();
            markDirty(DirtyForceUpdate);
        }
    }

    void preprocess() override
    {
        if (!m_original)
            return;
        preprocessAll(m_original);
        follow(m_original, false);
        if (!firstChild())
            appendChildNode(copyOf(m_original));
    }

private:
    QSGNode *m_original = nullptr;
    size_t m_fingerprint = 0;
};

void AncestorCopy::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change != ItemSceneChange)
        return;
    disconnect(m_afterSync);
    if (data.window) {
        m_afterSync =
            connect(data.window, &QQuickWindow::afterSynchronizing, this, &AncestorCopy::follow, Qt::DirectConnection);
    }
}

QSGNode *AncestorCopy::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    m_node = old ? static_cast<Node *>(old) : new Node;
    return m_node;
}

void AncestorCopy::follow()
{
    if (!m_node)
        return;
    QSGNode *original = m_probe ? m_probe->paintNode() : nullptr;
    const bool stale = m_stale.exchange(false);
    if (original && (stale || m_heard.value(0) != m_probe->ancestor()))
        listenTo(m_probe->ancestor());
    m_node->follow(original, stale);
}

// Qt does not tell when an item updates its node, so any signal from around the item counts as a change.
void AncestorCopy::listenTo(QQuickItem *ancestor)
{
    const QList<QPointer<QObject>> announcers = announcersOf(ancestor);
    if (announcers == m_heard)
        return;
    for (const QObject *each : std::exchange(m_heard, announcers)) {
        if (each)
            each->disconnect(this);
    }
    const int slot = staticMetaObject.indexOfSlot("markStale()");
    for (const QObject *each : announcers) {
        const QMetaObject *type = each->metaObject();
        for (int i = 0; i < type->methodCount(); ++i) {
            if (type->method(i).methodType() == QMetaMethod::Signal)
                QMetaObject::connect(each, i, this, slot, Qt::DirectConnection);
        }
    }
}

} // namespace Shadows3D
