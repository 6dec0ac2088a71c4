#pragma once

#include "scene/extent.h"
#include "scene/inventory.h"

#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The content of a layer, or of the background, and where it lies.
class SceneContent : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneContent)
    QML_UNCREATABLE("")
    // Counts the changes, for bindings that call the functions below.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)
    Q_PROPERTY(bool unbounded READ isUnbounded NOTIFY revised)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY revised)
    // The items that hold the 2D items of each node.
    Q_PROPERTY(QVariantList itemRoots READ itemRootList NOTIFY itemRootsChanged)

public:
    explicit SceneContent(QObject *parent = nullptr);

    // The minimum and the maximum after a transform from the scene, or nothing. A `guess` above 0 adds a cube that
    // reaches so far from `centre`.
    Q_INVOKABLE QList<QVector3D> boundsIn(const QMatrix4x4 &transform, const QVector3D &centre, float guess) const;
    // The same for its likely size: with no room for what joints, morphs or shaders may do.
    Q_INVOKABLE QList<QVector3D> shapeIn(const QMatrix4x4 &transform) const;
    // Nothing in it is nearer than this to a box in the scene.
    Q_INVOKABLE float distanceTo(const QVector3D &minimum, const QVector3D &maximum) const;
    // The area, after `toTexels`, of what lies in a Beam. `toLight` takes the scene to the beam's space. The plane z =
    // 0 of each of `frames` counts too.
    Q_INVOKABLE QRectF areaInBeam(const QMatrix4x4 &toLight, float start, const QRectF &section, const QRectF &widening,
                                  const QMatrix4x4 &toTexels, const QVariantList &frames) const;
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

    // The background is only followed in detail while something holds it.
    Q_INVOKABLE void hold(QObject *holder);
    [[nodiscard]] bool isHeld() const { return m_holders > 0; }

    void invalidate();
    // These two tell whether there was anything to do.
    bool refresh();
    bool measure(qint64 frame);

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
    int m_revision = 0;
    int m_holders = 0;
    bool m_stale = true;
};

} // namespace Shadows3D
