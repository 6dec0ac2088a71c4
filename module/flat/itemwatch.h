#pragma once

#include "compat/incubation.h"
#include "content/device.h"
#include "content/watcher.h"
#include "flat/itemgrid.h"

#include <QMatrix4x4>
#include <QQuickItem>

namespace Shadows3D {

// Follows some 2D items for an effect, and counts their changes before each frame is synchronized.
class ItemWatch : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dItemWatch)
    QML_UNCREATABLE("")
    // The ItemShadow or the BackdropBlur, which warnings name. With none, the grid is not kept.
    Q_PROPERTY(QQuickItem *owner MEMBER m_owner NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *subject MEMBER m_subject NOTIFY setupChanged)

    // A binding that calls the functions below must read this.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)
    // Whether the owner can be drawn. It is false for a moment whenever all textures must be made again.
    Q_PROPERTY(bool usable READ isUsable NOTIFY usableChanged)
    Q_PROPERTY(Shadows3D::TexelGrid *grid READ grid CONSTANT)
    // The item in whose coordinates the grid lies, and the transform from those to texels.
    Q_PROPERTY(QQuickItem *space MEMBER m_space NOTIFY spaceChanged)
    Q_PROPERTY(QMatrix4x4 toTexels MEMBER m_toTexels NOTIFY spaceChanged)
    // The part of `space` that the grid must be able to hold.
    Q_PROPERTY(QRectF extent MEMBER m_extent NOTIFY extentChanged)

public:
    explicit ItemWatch(QQuickItem *parent = nullptr);

    [[nodiscard]] QQuickItem *owner() const { return m_owner; }
    [[nodiscard]] QQuickItem *subject() const { return m_subject; }
    [[nodiscard]] bool isUsable() const { return m_usable; }
    [[nodiscard]] TexelGrid *grid() { return &m_grid; }

    // The area of an item and its descendants.
    Q_INVOKABLE static QRectF boundsOf(QQuickItem *item);
    // Whether an item has any content, or, if `withChildren` is true, a visible descendant has.
    Q_INVOKABLE static bool hasContents(QQuickItem *item, bool withChildren);
    Q_INVOKABLE static QMatrix4x4 transformFrom(QQuickItem *item, QQuickItem *to);
    // The opacity that `item` has and this item does not inherit.
    Q_INVOKABLE [[nodiscard]] double opacityOf(QQuickItem *item) const;

signals:
    void setupChanged();
    void revised();
    void usableChanged();
    void spaceChanged();
    void extentChanged();

protected:
    virtual void watchItems(Watcher &watcher) = 0;
    [[nodiscard]] virtual QQuickItem *findSpace() = 0;
    [[nodiscard]] virtual QRectF findExtent() = 0;
    // Whether the grid ends where the extent does.
    [[nodiscard]] virtual bool hasEdge() const = 0;
    // Warns if the answer is false.
    [[nodiscard]] virtual bool canDraw();
    virtual void beforeSync() = 0;

    void followScreen();
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void invalidate();
    void setUsable(bool usable);

    QPointer<QQuickItem> m_owner;
    QPointer<QQuickItem> m_subject;
    int m_revision = 0;
    bool m_usable = false;
    ItemGrid m_grid{this};
    QPointer<QQuickItem> m_space;
    QMatrix4x4 m_toTexels;
    QRectF m_extent;

    Watcher m_watcher;
    bool m_restructured = true;
    Incubation m_incubation;
    Device m_device;
    QList<QMetaObject::Connection> m_windowConnections;
};

} // namespace Shadows3D
