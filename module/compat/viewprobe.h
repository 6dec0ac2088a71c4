#pragma once

#include <QQuickItem>
#include <QSGNode>
#include <QSGTextureProvider>

namespace Shadows3D {

// A View3D with `layer.enabled` provides the texture of that layer, children included. As the view's child, this item
// provides the view's own texture, which it finds among its siblings in the scene graph.
class ViewProbe : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dViewProbe)

public:
    explicit ViewProbe(QQuickItem *parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

    [[nodiscard]] bool isTextureProvider() const override { return true; }
    [[nodiscard]] QSGTextureProvider *textureProvider() const override
    {
        const QSGNode *holder = m_node ? m_node->parent() : nullptr;
        for (QSGNode *node = holder ? holder->firstChild() : nullptr; node; node = node->nextSibling()) {
            if (auto *provider = dynamic_cast<QSGTextureProvider *>(node))
                return provider;
        }
        return nullptr;
    }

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

    const QSGNode *m_node = nullptr;
};

} // namespace Shadows3D
