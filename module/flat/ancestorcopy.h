#pragma once

#include "compat/ancestorprobe.h"

#include <atomic>

namespace Shadows3D {

// Draws what the ancestor of a probe draws itself, without its children, with the same geometry and materials.
class AncestorCopy : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dAncestorCopy)
    Q_PROPERTY(Shadows3D::AncestorProbe *probe MEMBER m_probe NOTIFY probeChanged)

public:
    AncestorCopy() { setFlag(ItemHasContents); }

signals:
    void probeChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;
    void releaseResources() override { m_node = nullptr; }

private:
    class Node;

    void follow();
    void listenTo(QQuickItem *ancestor);
    Q_SLOT void markStale() { m_stale = true; }
    // Qt calls a slot of this name when it destroys the nodes.
    Q_SLOT void invalidateSceneGraph() { m_node = nullptr; }

    QPointer<AncestorProbe> m_probe;
    QMetaObject::Connection m_afterSync;
    Node *m_node = nullptr;
    QList<QPointer<QObject>> m_heard;
    // A texture can change while the render thread draws.
    std::atomic<bool> m_stale = true;
};

} // namespace Shadows3D
