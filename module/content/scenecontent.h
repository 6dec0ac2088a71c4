#pragma once

#include "content/camerastate.h"
#include "content/extent.h"
#include "content/inventory.h"
#include "content/traits.h"
#include "core/frameclock.h"

#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The content of a layer, the background, or the casters of a shadow in the scene; and where it lies.
class SceneContent : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneContent)
    QML_UNCREATABLE("")
    // Counts the changes, for bindings that call the functions below.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)
    // The items that hold the 2D items of each node.
    Q_PROPERTY(QVariantList itemRoots READ itemRootList NOTIFY itemRootsChanged)

public:
    explicit SceneContent(QObject *parent = nullptr);

    // The bounds after a transform from the scene. Where they cannot be known, they take in as much around the content
    // as the camera shows there.
    [[nodiscard]] Box boundsIn(const QMatrix4x4 &transform, const CameraState &camera) const;
    // The same for its likely size: with no room for what joints, morphs or shaders may do.
    [[nodiscard]] Box shapeIn(const QMatrix4x4 &transform, const CameraState &camera) const;
    // Nothing in it is nearer than this to a box in the scene.
    [[nodiscard]] float distanceTo(const Box &box) const;
    // What an item root covers, in its own coordinates, and their transform to the scene.
    Q_INVOKABLE QRectF itemArea(QQuickItem *itemRoot) const { return partOf(itemRoot).box.rect(); }
    Q_INVOKABLE QMatrix4x4 itemTransform(QQuickItem *itemRoot) const { return partOf(itemRoot).transform; }

    [[nodiscard]] bool isUnbounded() const { return m_extent.isUnbounded() || m_extent.isLoading(); }
    [[nodiscard]] bool isEmpty() const { return m_extent.isEmpty(); }
    [[nodiscard]] QList<QQuickItem *> itemRoots() const { return m_inventory.itemRoots(); }
    [[nodiscard]] QVariantList itemRootList() const { return QVariant::fromValue(itemRoots()).toList(); }
    [[nodiscard]] Inventory &inventory() { return m_inventory; }
    [[nodiscard]] const Inventory &inventory() const { return m_inventory; }
    [[nodiscard]] const Extent &extent() const { return m_extent; }
    [[nodiscard]] int revision() const { return m_revision; }
    [[nodiscard]] Object3D *nodeOf(const Extent::Part &part) const { return m_inventory.entries().at(part.entry).node; }
    [[nodiscard]] const Traits &traitsOf(const Extent::Part &part) const;

    // The background is only followed in detail while something holds it.
    void hold(QObject *holder);
    [[nodiscard]] bool isHeld() const { return m_holders > 0; }

    void invalidate();
    // Notices the changes that send no signal.
    void poll();
    // These two tell whether there was anything to do.
    bool collect();
    bool measure(FrameClock &clock);

signals:
    void changed();
    void restructured();
    void itemRootsChanged();
    void revised();

private:
    [[nodiscard]] Extent::Part partOf(const QQuickItem *itemRoot) const;

    Inventory m_inventory;
    Extent m_extent;
    QList<QPointer<QQuickItem>> m_itemRoots;
    mutable QList<Traits> m_traits; // for each entry
    mutable int m_traitsRevision = -1;
    int m_revision = 0;
    int m_holders = 0;
    bool m_stale = true;
};

} // namespace Shadows3D
