#pragma once

#include "content/camerastate.h"
#include "content/extent.h"
#include "content/inventory.h"
#include "content/traits.h"
#include "core/frameclock.h"

#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The nodes and the bounds of a layer's content, of the background, or of the casters of a shadow in the scene.
class SceneContent : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneContent)
    QML_UNCREATABLE("")
    // Increases with each measurement, so that bindings which call the item functions below can depend on it.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)
    // The items that hold the 2D items of each node.
    Q_PROPERTY(QVariantList itemRoots READ itemRootList NOTIFY itemRootsChanged)

public:
    explicit SceneContent(QObject *parent = nullptr);

    // The bounding box after a transform from the scene. Unbounded content is taken to reach about as far around its
    // centre as the camera sees at that distance.
    [[nodiscard]] Box boundsIn(const QMatrix4x4 &transform, const CameraState &camera,
                               const Extent::Filter &only = {}) const;
    // Like boundsIn(), but the content's likely size: with no room for skinning, morphing or vertex shaders.
    [[nodiscard]] Box shapeIn(const QMatrix4x4 &transform, const CameraState &camera,
                              const Extent::Filter &only = {}) const;
    // A lower bound on the distance between the content and a box in the scene.
    [[nodiscard]] float distanceTo(const Box &box) const;
    // The area that an item root covers, in the root's coordinates; and the transform from those to the scene.
    Q_INVOKABLE QRectF itemArea(QQuickItem *itemRoot) const { return partOf(itemRoot).box.rect(); }
    Q_INVOKABLE QMatrix4x4 itemTransform(QQuickItem *itemRoot) const { return partOf(itemRoot).transform; }
    // False if a Casting3D turns the items off.
    Q_INVOKABLE bool itemCasts(QQuickItem *itemRoot) const;

    // Whether the content has both glass and other surfaces.
    Q_INVOKABLE bool mixesGlass() const;

    [[nodiscard]] bool isUnbounded() const { return m_extent.isUnbounded() || m_extent.isLoading(); }
    [[nodiscard]] bool isEmpty() const { return m_extent.isEmpty(); }
    [[nodiscard]] QList<QQuickItem *> itemRoots() const { return m_inventory.itemRoots(); }
    [[nodiscard]] QVariantList itemRootList() const { return QVariant::fromValue(itemRoots()).toList(); }
    [[nodiscard]] Inventory &inventory() { return m_inventory; }
    [[nodiscard]] const Inventory &inventory() const { return m_inventory; }
    [[nodiscard]] const Extent &extent() const { return m_extent; }
    [[nodiscard]] int revision() const { return m_revision; }
    [[nodiscard]] Object3D *nodeOf(const Extent::Part &part) const { return m_inventory.entries().at(part.entry).node; }
    [[nodiscard]] const Traits &traitsOf(const Extent::Part &part) const { return traitsOf(part.entry); }
    // `entry` is an index into the inventory.
    [[nodiscard]] const Traits &traitsOf(qsizetype entry) const;
    // From now on, the traits tell which maps have clear texels. That takes decoding each image that has alpha.
    void readImages();

    // Keeps the content measured while `holder` lives. The background is measured only while it is held.
    void hold(QObject *holder);
    [[nodiscard]] bool isHeld() const { return m_holders > 0; }

    // For content that lists nodes which `other` has measured already.
    void startFrom(const SceneContent &other) { m_extent.startFrom(other.m_extent); }
    void invalidate();
    // Notices the changes that send no signal.
    void poll();
    // collect() and measure() return whether anything had changed.
    bool collect();
    bool measure(FrameClock &clock);

signals:
    void changed();
    void restructured();
    void itemRootsChanged();
    void revised();
    void polled();

private:
    [[nodiscard]] Extent::Part partOf(const QQuickItem *itemRoot) const;

    Inventory m_inventory;
    Extent m_extent;
    QList<QPointer<QQuickItem>> m_itemRoots;
    mutable QList<Traits> m_traits; // for each entry
    mutable qint64 m_traitsRevision = -1;
    bool m_readsImages = false;
    int m_revision = 0;
    int m_holders = 0;
    bool m_stale = true;
};

} // namespace Shadows3D
