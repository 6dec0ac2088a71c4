#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Among the 2D items of a 3D scene, forceActiveFocus() on an item in a FocusScope, such as a Pane, ends with the focus
// on that scope. Qt used to hand it back to the item, but from 6.7 nobody can type there. This hands it back.
class FocusRepair : public QObject
{
    Q_OBJECT

public:
    // It serves the window that `view` is in, and is that item's child.
    explicit FocusRepair(QQuickItem *view);

private:
    void follow(QQuickWindow *window);
    void check();
    void noteClaim();

    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_focused;
    bool m_isClaiming = false; // whether m_focused has taken the focus since the event loop last ran
};

} // namespace Shadows3D
