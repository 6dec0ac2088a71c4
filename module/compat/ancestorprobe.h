#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QSGNode>
#include <QSGTextureProvider>

namespace Shadows3D {

// Qt has no way to picture an item without its children. This item finds the node that one of its ancestors draws, by
// walking up the scene graph from its own. If that node provides a texture, as a View3D's does, so does this item.
class AncestorProbe : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dAncestorProbe)
    Q_PROPERTY(QQuickItem *ancestor MEMBER m_ancestor NOTIFY ancestorChanged)

public:
    explicit AncestorProbe(QQuickItem *parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

    [[nodiscard]] QQuickItem *ancestor() const { return m_ancestor; }
    // The result of the ancestor's updatePaintNode(), or null. Call this after the scene graph has been synchronized.
    [[nodiscard]] QSGNode *paintNode() const;

    [[nodiscard]] bool isTextureProvider() const override { return true; }
    [[nodiscard]] QSGTextureProvider *textureProvider() const override
    {
        return dynamic_cast<QSGTextureProvider *>(paintNode());
    }

signals:
    void ancestorChanged();

protected:
    QSGNode *updatePaintNode(QSGNode * /*old*/, UpdatePaintNodeData *data) override
    {
        m_node = data ? data->transformNode : m_node;
        return nullptr;
    }
    void releaseResources() override { m_node = nullptr; }

private:
    // Qt calls a slot of this name when it destroys the nodes.
    Q_SLOT void invalidateSceneGraph() { m_node = nullptr; }

    QPointer<QQuickItem> m_ancestor;
    const QSGNode *m_node = nullptr;
};

} // namespace Shadows3D
