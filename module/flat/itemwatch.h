#pragma once

#include "compat/incubation.h"
#include "content/device.h"
#include "content/watcher.h"
#include "flat/itemgrid.h"

#include <QMatrix4x4>
#include <QQuickItem>

namespace Shadows3D {

// Follows a 2D item for an ItemShadow or a pane of glass, and counts its changes before each frame is synchronized.
class ItemWatch : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dItemWatch)
    // The ItemShadow or the BackdropBlur, which warnings name. With none, the grid is not kept.
    Q_PROPERTY(QQuickItem *owner MEMBER m_owner NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *subject MEMBER m_subject NOTIFY setupChanged)
    // False follows the subject's descendants. The grid then has no edge, and `space` is the item that casts.
    // True follows the items around the subject. The grid then covers `space`.
    Q_PROPERTY(bool around MEMBER m_around NOTIFY setupChanged)

    // A binding that calls the functions below must read this.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)
    // Whether the owner can be drawn. It is false for a moment whenever all textures must be made again.
    Q_PROPERTY(bool usable MEMBER m_usable NOTIFY usableChanged)
    Q_PROPERTY(Shadows3D::TexelGrid *grid READ grid CONSTANT)
    // The item in whose coordinates the grid lies, and the transform from those to texels.
    Q_PROPERTY(QQuickItem *space MEMBER m_space NOTIFY spaceChanged)
    Q_PROPERTY(QMatrix4x4 toTexels MEMBER m_toTexels NOTIFY spaceChanged)
    // Whether the texture that the owner is drawn into may be translucent there, and holds only items behind it.
    Q_PROPERTY(bool seeThrough MEMBER m_seeThrough NOTIFY spaceChanged)

public:
    explicit ItemWatch(QQuickItem *parent = nullptr);

    [[nodiscard]] TexelGrid *grid() { return &m_grid; }

    // The area of an item and its descendants. `withShadows` includes the item's own ItemShadows.
    Q_INVOKABLE static QRectF boundsOf(QQuickItem *item, bool withShadows);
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

protected:
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void invalidate();
    void rewatch();
    void watch(QQuickItem *item);
    void watchTree(QQuickItem *item);
    void beforeSync();
    void followScreen();
    [[nodiscard]] bool canDraw();
    void setUsable(bool usable);

    QPointer<QQuickItem> m_owner;
    QPointer<QQuickItem> m_subject;
    QPointer<QQuickItem> m_caster; // the item that draws the subject
    bool m_around = false;
    int m_revision = 0;
    bool m_usable = false;
    ItemGrid m_grid{this};
    QPointer<QQuickItem> m_space;
    QMatrix4x4 m_toTexels;
    bool m_seeThrough = false;

    Watcher m_watcher;
    bool m_restructured = true;
    Incubation m_incubation;
    Device m_device;
    QRectF m_extent; // the part of `space` that the grid must be able to hold
    QList<QMetaObject::Connection> m_windowConnections;
};

} // namespace Shadows3D
