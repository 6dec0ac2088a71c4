#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Among the 2D items of a 3D scene, forceActiveFocus() on an item in a focus scope, such as a Pane, moves the active
// focus on to each enclosing scope. From 6.7 the focus stays on a scope, so that nobody can type; this class hands the
// focus back. Before 6.7 a scope that passes the focus on, such as an editable SpinBox, recurses until it crashes; this
// class filters out the scopes' FocusIn events.
//
// A window also goes on using such an item after it has left, and crashes once it is destroyed. So the focus is taken
// from an item that leaves, and given back if it returns.
class FocusRepair : public QObject
{
    Q_OBJECT

public:
    // Gives every window that `view` is in a repair. That is the window's child, since it must outlive the view.
    static void serve(QQuickItem *view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    explicit FocusRepair(QQuickWindow *window);
    void noteFocus();
    void takeFocusAway();
    void handBackFrom(QQuickItem *scope);
    void beginClaim();
    void endClaim();

    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_focused;
    // The item that has left the window with the focus, until any other takes the focus.
    QPointer<QQuickItem> m_absent;
    // The focus scopes around m_focused, innermost first. Kept from the focus change until the event loop runs again.
    QList<QPointer<QQuickItem>> m_scopes;
};

} // namespace Shadows3D
