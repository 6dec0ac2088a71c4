#pragma once

#include <QHoverEvent>
#include <QPointer>
#include <QQuickItem>
#include <QTimer>

// From 6.11, Qt ignores an item root's own transform when it looks for the hovered item or the cursor under that root.
// All other events still use the transform.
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

    // Hands a hover event to the root's items. If Qt would ignore the transform, the transform is switched off for the
    // call and the event is mapped instead, as for the items of a plain Node. No hover is sent while a MouseArea is
    // pressed, since a MouseArea is clicked only if it stays hovered.
    void sendHover(QHoverEvent *event);
    // Tells the root's items that the pointer has left. While a MouseArea is pressed, this waits for the release.
    void endHover();

private:
    QPointer<QQuickItem> m_itemRoot;
    bool m_isOff = false;
    bool m_leaveIsDue = false;
    QTimer m_afterRelease;
};

// While a pointer handler has a passive grab, as a pressed TapHandler does, mouse moves go straight to its item root,
// and Qt would hover the wrong items there. Qt sends no hover while an item has the exclusive grab, so this item takes
// the exclusive grab until a handler wants it, and emits hovered() instead.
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
