#pragma once

#include <QHoverEvent>
#include <QPointer>
#include <QQuickItem>
#include <QTimer>

// From 6.11, Qt leaves an item root's own transform out when it looks for the hovered item under that root, and for the
// cursor. It still heeds the transform for all other events.
namespace Shadows3D {

// A transform from an item root to the window.
class RootTransform : public QQuickTransform
{
public:
    RootTransform(QQuickItem *itemRoot, QObject *parent);

    // Null once the items are gone.
    [[nodiscard]] QQuickItem *itemRoot() const { return m_itemRoot; }
    [[nodiscard]] virtual QTransform toWindow() const = 0;
    void applyTo(QMatrix4x4 *matrix) const final;

    // Hands a hover event to the root's items. Where Qt would ignore the transform, it is switched off for the call and
    // the event is mapped instead, which is how the items of a plain Node get theirs.
    // While a MouseArea is pressed, the items hear of no change of hover, since it is clicked only if it stays hovered.
    void sendHover(QHoverEvent *event);
    // Tells the root's items that the pointer has left, at once or when that MouseArea has been released.
    void endHover();

private:
    QPointer<QQuickItem> m_itemRoot;
    bool m_isOff = false;
    bool m_leaveIsDue = false;
    QTimer m_afterRelease;
};

// While a pointer handler has a passive grab, as a pressed TapHandler does, mouse moves go straight to its root, and Qt
// would hover the wrong items there. Qt leaves hover alone while some item has the exclusive grab, so this item takes
// that grab, until a handler wants it, and reports the hover.
class PassiveGrabHover : public QQuickItem
{
    Q_OBJECT

public:
    using QQuickItem::QQuickItem;

    // To be called when an item root has had a press.
    void watch(const QPointerEvent *press);

signals:
    void hovered(QHoverEvent *event);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace Shadows3D
